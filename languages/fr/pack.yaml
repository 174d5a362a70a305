# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: fr
name: French
aliases: [fra, fre, français]

words:
  letters: a-zàâæçéèêëîïôœùûüÿ
  elisions: [l', d', j', m', n', s', t', c', qu', jusqu', lorsqu', puisqu', quoiqu']

sentences:
  abbreviations: [
    MM., Mme., Mlle., Dr., Pr., Me., Mgr., St., Ste., av., apr., bd., cf., p.ex., ex., env., pp.,
    vol., tél., éd., chap.,
  ]
  final_abbreviations: [etc., J.-C., Cie., hab., janv., févr., avr., juil., oct., nov., déc.]
  number_abbreviations: [art., fig., sept.]

stop_words:
  stopwordsiso: fr
  common: [
    de, la, le, et, les, des, à, en, un, du, une, que, est, pour, qui, dans, par, au, pas, sur, il,
    ou,
  ]
  keep: [
    état, force, valeur, droite, retour, sujet, effet, début, pièce, parole, voie, unique, ouvert,
    nouveau, nouveaux, beau, cher,
  ]

stemmer:
  snowball: french

lists:
  dangling: [
    elle, ils, elles, cela, ceci, celui-ci, mais, et, or, donc, cependant, pourtant, toutefois,
    ainsi, en outre, de plus, en revanche,
  ]
  connectives: [mais, et, ou, or, donc, cependant, pourtant, toutefois]
