# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: sl
name: Slovenian
aliases: [slv, slovene, slovenščina]

words:
  letters: a-zčšžćđ

sentences:
  abbreviations: [
    npr., tj., t.i., oz., dr., prof., mag., ga., sv., ul., št., str., čl., tel., angl.,
  ]
  final_abbreviations: [itd., ipd., idr., d.o.o., d.d., stol., mio.]
  ordinals: true

stop_words:
  stopwordsiso: sl
  common: [je, in, v, na, se, da, za, so, ki, z, s, pa, tudi, ne, bi, po, ali, kot, od, do]
  keep: [pravo, primer, stran, stvar, mesec, velik, velika, veliki, visoke, pripravljeni]

stemmer:
  suffixes: [ega, emu, ima, imi, ama, ami, ih, im, em, om, ov, ev, ah, am, a, e, i, o, u]
  length: 7

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Povzetek, Izvleček]
  reference_headings: [Literatura, Viri, Viri in literatura, Sklici]
  contents_headings: [Kazalo, Vsebina]
  note_headings: [Opombe]
  boilerplate_headings: [Zahvala]
  caption_labels: [Slika, Tabela, Preglednica, Graf]
  credit_labels: [Vir, Foto]
  keyword_labels: [Ključne besede]
  meta_labels: [Avtor, Datum, Objavljeno]
  boilerplate_phrases: [vse pravice pridržane]
  chapter_labels: [Poglavje, Del, Priloga]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [ne, ni, niso, nikoli]
  conditions: [če]
  # Openings that lean on the sentence before.
  dangling: [on, ona, oni, to, toda, vendar, ampak, in, zato, tudi, poleg tega]
