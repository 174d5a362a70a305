# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: hy
name: Armenian
aliases: [hye, arm, հայերեն]

words:
  letters: ա-և
  # Stress, exclamation and question marks stand inside words.
  ignore: ՛՜՞

sentences:
  # A colon is often typed for the full stop.
  marks: [":"]

stop_words:
  stopwordsiso: hy
  common: [և, է, են, որ, էր, այս, իր, համար, այդ, մի, չի, կամ, ու, հետ, ոչ, նաև, մասին]
  add: [
    եւ, բայց, սակայն, եթե, երբ, թե, ինչ, ինչպես, չէ, չեն, կա, միայն, շատ, ավելի, բոլոր, ամեն, մեր,
    ձեր, իրենց, սա, դա, այստեղ, արդեն, դեռ, առաջ, միջև, կողմից, ունի, որի, որոնց,
  ]

stemmer:
  snowball: armenian

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Ամփոփում, Ամփոփագիր]
  reference_headings: [Գրականություն, Աղբյուրներ]
  contents_headings: [Բովանդակություն]
  note_headings: [Ծանոթագրություններ]
  caption_labels: [Նկար, Աղյուսակ]
  credit_labels: [Աղբյուր, Լուսանկար]
  keyword_labels: [Բանալի բառեր, Հիմնաբառեր]
  meta_labels: [Հեղինակ, Ամսաթիվ]
  boilerplate_phrases: [բոլոր իրավունքները պաշտպանված են]
  chapter_labels: [Գլուխ, Մաս, Հոդված]
  # Openings that lean on the sentence before.
  dangling: [նա, նրանք, սա, դա, բայց, սակայն, և, ուստի, նաև]
