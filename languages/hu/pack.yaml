# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: hu
name: Hungarian
aliases: [hun, magyar]

words:
  letters: a-záéíóöőúüű

sentences:
  abbreviations: [pl., ill., kb., ún., dr., prof., id., ifj., özv., vö., ld., tel., ford., szerk.]
  final_abbreviations: [
    stb., Kft., Zrt., Bt., Rt., sz., i.e., i.sz., jan., febr., márc., ápr., jún., júl., aug.,
    szept., okt., nov., dec.,
  ]
  ordinals: true

stop_words:
  stopwordsiso: hu
  common: [
    a, az, és, hogy, nem, is, egy, meg, volt, de, van, csak, már, vagy, el, mint, még, ez, minden,
  ]
  keep: [cikk, lehetőség]

stemmer:
  snowball: hungarian

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Összefoglaló, Összefoglalás, Kivonat, Absztrakt, Vezetői összefoglaló]
  reference_headings: [Irodalom, Irodalomjegyzék, Felhasznált irodalom, Hivatkozások, Források]
  contents_headings: [Tartalom, Tartalomjegyzék]
  note_headings: [Jegyzetek, Lábjegyzetek]
  boilerplate_headings: [Köszönetnyilvánítás]
  caption_labels: [Ábra, Táblázat, Kép]
  credit_labels: [Forrás, Fotó]
  keyword_labels: [Kulcsszavak]
  meta_labels: [Szerző, Dátum, Frissítve, Tárgy]
  bylines: [Írta]
  boilerplate_phrases: [minden jog fenntartva]
  chapter_labels: [Fejezet, Rész, Melléklet]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [nem, sem, soha, nincs]
  conditions: [ha]
  # Openings that lean on the sentence before.
  dangling: [ő, ők, ez, de, és, azonban, viszont, ezért, emellett, ugyanakkor]
