# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: mt
name: Maltese
aliases: [mlt, malti]

words:
  letters: a-zàċġħż
  elisions: [f', b', x', m']

sentences:
  abbreviations: [eż., Sur., Onor., Dott., Mons.]

stop_words:
  common: [li, l, ta, u, il, tal, ma, huwa, fil, biex, qal, minn]
  add: [
    fuq, qed, mill, kien, għal, fl, tiegħu, għall, it, wara, ħafna, se, aktar, dwar, meta, iżda,
    dan, xi, lill, ir, tat, lil, hija, din, kif, s, kienu, qalet, t, kienet, huma, tagħhom, tas,
    dak, bħala, mhux, ftit, jekk, id, oħra, hemm, mod, jew, tagħha, d, hekk, wieħed, ser, ħaġa,
    jien, fi, tiegħi, r, tkun, aħħar, bil, qatt, kull, dawk, tagħna, dawn, hi, minħabba, issa, ix,
    billi, qabel, madwar, ukoll, kollha, bħal, n, jkun, tista, kontra, għat, biss, waqt, filwaqt,
    jista, ikun, darba, taħt, imma, waħda, bi, jgħid, ebda, żied, jiġi, barra, fejn, kemm, ieħor,
    mingħajr, jkunu, lura, iż, dejjem, aħna, milli, in, kienx, madankollu, jistgħu, ġew, wkoll, bis,
    għaliex, għalhekk, hawn, stess, jużaw, x, dik, ilu, kbir, seħħ, lis, għadu, bżonn, fih, ħażin,
  ]

stemmer:
  prefixes: [j, n]
  suffixes: [x, jiet, hom, ha, tà, ek]
  repeat: true
  length: 4
  compound: 9
  exceptions: [
    johnny, nugroho, john, novembru, jeremy, national, nottingham, johnson, jakarta, jaynes,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [iżda, imma, u, għalhekk, huwa, hija, huma, dan]
  # What a headline may not drop.
  negations: [ma, mhux, qatt]
  conditions: [jekk]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Sommarju]
  reference_headings: [Referenzi, Biblijografija]
  contents_headings: [Werrej]
  caption_labels: [Figura, Tabella]
  credit_labels: [Sors, Ritratt]
  keyword_labels: [Kliem ewlieni]
  chapter_labels: [Kapitolu, Artikolu]
