# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: tn
name: Tswana
aliases: [tsn, setswana]

words:
  letters: a-zš

sentences:
  abbreviations: [Rre., Ngk.]

stop_words:
  common: [go, le, a, e, ka, mo, ya, o, ne, gore, ba, ga]
  add: [
    di, ke, se, tsa, sa, kwa, re, mme, tse, wa, fa, tla, yo, nna, eno, neng, la, na, bo, ntse, dira,
    jwa, gagwe, bone, fela, gone, dilo, seno, jalo, morago, rialo, yone, pele, tswa, mongwe, leng,
    jaaka, tlile, jaanong, gape, ene, kafa, rona, nngwe, gonne, nang, bangwe, tota, dingwe, lefa,
    sengwe, kgotsa, kgona, tshwanang, feta, jang, ntle, bantsi, jo, me, sepe, botlhe, mmalwa,
    yotlhe, moo, ise, ye, tlase, kete, gaufi, setse,
  ]

stemmer:
  prefixes: [
    di, bo, le, ma, se, ba, mo, me, be, bol, leb, bu, e, b, ip, dir, rek, itu, ro, re, tse, gat,
  ]
  suffixes: [
    ng, la, tse, nyana, lwa, tswe, iwa, tseng, wang, lang, ile, ileng, tsweng, ya, gang, ge, gile,
    lela, gong, lelwa, letse, po, ye, iwang, lelang, lwang, ntsi,
  ]
  repeat: true
  length: 4
  compound: 9
  exceptions: [
    makedonia, bolivia, mexico, borithane, republican, english, mantaga, berners, brett, sejana,
    diphalane, diolimpiki, brexit, seetebosigo, elvie, european, reuters, molinari, beijing, baja,
    moines, batlhomamolao, east, britain, massachusetts, burnaston, baton, rouge, boots, birkenhead,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [mme, fela, le fa]
  conditions: [fa]
