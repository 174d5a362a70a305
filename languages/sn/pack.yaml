# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: sn
name: Shona
aliases: [sna, chishona]

words:
  letters: a-z

stop_words:
  common: [kuti, uye, iyi, iri, akadaro, asi, uyo, ari, kana, akati, vari, kubva]
  add: [
    uyu, pashure, nekuda, avo, apo, kuita, iyo, mumwe, chete, kune, zviri, imwe, sezvo, uku, pane,
    ine, izvi, kuve, sei, vamwe, izvo, pekunge, nekuti, aive, mushure, uri, dziri, vane, parizvino,
    pasina, ichi, chinhu, kunyange, chaizvo, pedyo, apfuura, rake, kupinda, chero, hapana, kubvira,
    ava, zvisinei, nayo, ayo, wavo, kuona, here, ndiri, riri, yose, uko, kupa, ose, kunge, ndiyo,
    zvakare, kunze, tiri, kupfuura, pari, zvino, musi, kuda, nhasi, yedu, akaita, nevamwe, kuva,
    saka, zvakadaro,
  ]

stemmer:
  prefixes: [
    v, ne, a, va, ye, pa, we, zv, aka, ku, e, w, y, kw, n, r, kwe, dze, dz, zve, vaka, pe, k, ve,
    yaka, re, mu, ano, che, yeku, zvi, h, achi, vano, u, neku, paku, se, hwe, s, hw, i, ri, nezv,
    ino, waka, neva, dzi, ch, peku, ai, icha, ndi, muma, mi, t, ichi, raka, ndo, me, acha, uno, vai,
    ti, ma, chi, ru,
  ]
  suffixes: [
    ita, wo, nge, nhu, tanga, edza, po, wana, bva, gona, itwa, kura, pfuura, mwe, zve, aura, sha,
    taura,
  ]
  repeat: true
  length: 4
  compound: 9
  exceptions: [
    trump, kavanaugh, english, muzvare, saipov, virginia, pelosi, mupengo, korea, nugroho, york,
    spieth, mickelson, europe, thomas, warren, sims, tellis, komishoni, union, southwest, simpson,
    thrones, toyota, abercrombie, state, rouge, wayde, theresa, times,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [asi, uye, saka, zvakadaro]
  # What a headline may not drop.
  negations: [kwete, hapana]
  conditions: [kana]
