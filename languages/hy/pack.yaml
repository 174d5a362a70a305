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
