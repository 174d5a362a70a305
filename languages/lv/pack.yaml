# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: lv
name: Latvian
aliases: [lav, lvs, latviešu]

words:
  letters: a-zāčēģīķļņšūž

sentences:
  abbreviations: [piem., t.i., t.s., prof., dr., sk., nr., tālr., plkst.]
  final_abbreviations: [utt., u.c., u.tml., gs., lpp., milj., tūkst.]
  ordinals: true

stop_words:
  stopwordsiso: lv
  common: [un, ir, ar, par, no, ka, uz, kas, arī, vai, lai, to, bet, nav, tā, kā, bija, savu]
  add: [
    es, tu, viņš, viņa, viņi, mēs, jūs, tas, tās, tie, tam, šis, šī, šo, šajā, savā, sava, savas,
    kurš, kura, kuru, kuri, kad, kur, jau, vēl, ļoti, visi, visu,
  ]

stemmer:
  suffixes: [
    ajiem, ajām, ajos, ajās, iem, ām, ēm, īm, ais, ajā, am, em, im, um, as, es, is, us, os, ās, ēs,
    īs, ai, ei, a, e, i, u, ā, ē, ī, ū, s, š, o,
  ]

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Kopsavilkums, Anotācija]
  reference_headings: [Literatūra, Izmantotā literatūra, Avoti, Atsauces]
  contents_headings: [Saturs, Satura rādītājs]
  note_headings: [Piezīmes]
  boilerplate_headings: [Pateicība]
  caption_labels: [Attēls, Att, Tabula]
  credit_labels: [Avots, Foto]
  keyword_labels: [Atslēgvārdi, Atslēgas vārdi]
  meta_labels: [Autors, Datums, Publicēts]
  boilerplate_phrases: [visas tiesības aizsargātas]
  chapter_labels: [Nodaļa, Daļa, Pielikums]
  # Openings that lean on the sentence before.
  dangling: [viņš, viņa, viņi, tas, bet, taču, tomēr, un, tāpēc, arī]
