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

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Abstrakt, Souhrn, Shrnutí, Anotace, Manažerské shrnutí]
  reference_headings: [
    Literatura, Použitá literatura, Seznam literatury, Zdroje, Reference, Externí odkazy,
  ]
  contents_headings: [Obsah]
  note_headings: [Poznámky]
  boilerplate_headings: [Poděkování]
  caption_labels: [Obrázek, Obr, Tabulka, Tab, Graf]
  credit_labels: [Zdroj, Foto]
  keyword_labels: [Klíčová slova]
  meta_labels: [Autor, Datum, Publikováno, Aktualizováno, Předmět]
  boilerplate_phrases: [všechna práva vyhrazena]
  chapter_labels: [Kapitola, Část, Článek, Příloha]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [ne, není, nejsou, nebude, nebyl, nebyla, nebylo, nikdy]
  conditions: [pokud, jestliže, kdyby]
  # Hesitations and small talk, which mark a spoken sentence as filler.
  fillers: [
    ehm, eh, hm, hmm, mhm, jo, no, jako, jakoby, prostě, vlastně, teda, hele, aha, jasně, dobře,
    čau, ahoj, díky,
  ]
  # Openings that lean on the sentence before.
  dangling: [
    on, ona, oni, to, ten, ta, jeho, její, jejich, ale, a, avšak, nicméně, proto, také, navíc,
    přesto,
  ]
