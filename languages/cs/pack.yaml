# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: cs
name: Czech
aliases: [ces, cze, čeština, česky]

words:
  letters: a-záčďéěíňóřšťúůýž

sentences:
  abbreviations: [
    např., tzv., tj., tzn., resp., mj., popř., př., prof., doc., Ing., Mgr., Bc., MUDr., JUDr.,
    PhDr., RNDr., sv., ul., nám., č., str., odst., písm., tel., cca.,
  ]
  final_abbreviations: [atd., apod., aj., Sb., s.r.o., a.s., mil., mld., tis., hod., stol., kol.]
  ordinals: true

stop_words:
  stopwordsiso: cs
  common: [a, v, se, na, je, že, s, z, o, do, to, ve, k, pro, za, by, ale, jako, nebo, jsou, který]
  keep: [článek, zprávy, strana, téma, večer, nový, nové]

stemmer:
  snowball: czech
