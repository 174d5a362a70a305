# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: sk
name: Slovak
aliases: [slk, slo, slovenčina, slovensky]

words:
  letters: a-záäčďéíĺľňóôŕšťúýž

sentences:
  abbreviations: [
    napr., tzv., t.j., resp., príp., prof., doc., Ing., Mgr., Bc., MUDr., JUDr., PhDr., sv., ul.,
    nám., č., str., ods., písm., tel.,
  ]
  final_abbreviations: [atď., pod., s.r.o., a.s., mil., mld., tis., hod., stor., Zb.]
  ordinals: true

stop_words:
  stopwordsiso: sk
  common: [a, v, sa, na, je, že, s, z, o, do, to, aj, ako, pre, za, by, ale, alebo, sú, vo, ktoré]

stemmer:
  suffixes: [
    iach, ovia, ého, ému, ých, ými, ami, ách, och, iam, ovi, ov, om, ou, ej, ým, mi, ia, ie, iu, ám,
    a, e, i, o, u, y, á, é, í, ú, ý,
  ]
  length: 7

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Abstrakt, Súhrn, Zhrnutie]
  reference_headings: [Literatúra, Použitá literatúra, Zdroje, Referencie]
  contents_headings: [Obsah]
  note_headings: [Poznámky]
  boilerplate_headings: [Poďakovanie]
  caption_labels: [Obrázok, Obr, Tabuľka, Tab, Graf]
  credit_labels: [Zdroj, Foto]
  keyword_labels: [Kľúčové slová]
  meta_labels: [Autor, Dátum, Publikované]
  boilerplate_phrases: [všetky práva vyhradené]
  chapter_labels: [Kapitola, Časť, Článok, Príloha]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [nie, nikdy, nebude, nebol, nebola]
  conditions: [ak, keby]
  # Openings that lean on the sentence before.
  dangling: [on, ona, oni, to, jeho, ale, a, avšak, preto, tiež, navyše]
