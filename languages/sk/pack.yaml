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
