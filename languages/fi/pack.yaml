# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: fi
name: Finnish
aliases: [fin, suomi]

words:
  letters: a-zäöåšž

sentences:
  abbreviations: [esim., mm., ns., n., ks., vrt., prof., tri., puh., klo., os., synt., engl., ts.]
  final_abbreviations: [jne., ym., yms., tms., eaa., jaa., eKr., jKr., milj., mrd.]
  ordinals: true

stop_words:
  stopwordsiso: fi
  common: [ja, on, ei, että, oli, se, mutta, ovat, kun, myös, tai, ole, sen, kuin, joka]
  add: [jos]
  keep: [
    uusi, uuden, uutta, uusia, uudet, suuri, suuren, suuria, suurin, pieni, vaikea, tavoitteena,
  ]

stemmer:
  snowball: finnish

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Tiivistelmä, Yhteenveto]
  reference_headings: [
    Lähteet, Lähdeluettelo, Kirjallisuus, Kirjallisuutta, Aiheesta muualla, Katso myös,
  ]
  contents_headings: [Sisällys, Sisältö, Sisällysluettelo]
  note_headings: [Viitteet, Alaviitteet]
  boilerplate_headings: [Kiitokset, Sidonnaisuudet]
  caption_labels: [Kuva, Kuvio, Taulukko]
  credit_labels: [Lähde, Kuva]
  keyword_labels: [Avainsanat, Asiasanat]
  meta_labels: [Tekijä, Kirjoittaja, Päivämäärä, Julkaistu, Päivitetty, Teksti, Lue myös]
  boilerplate_phrases: [kaikki oikeudet pidätetään]
  chapter_labels: [Luku, Osa, Liite]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [ei, eivät, eikä]
  conditions: [jos, mikäli, ellei]
  # Openings that lean on the sentence before.
  dangling: [hän, he, se, ne, tämä, mutta, ja, kuitenkin, siksi, myös, lisäksi]
