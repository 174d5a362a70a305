# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: ve
name: Venda
aliases: [ven, tshivenda, tshivenḓa]

words:
  letters: a-zḓḽṅṋṱ

sentences:
  abbreviations: [Vho., Dok.]

stop_words:
  common: [u, vha, na, nga, ya, vho, kha, a, wa, uri, ha, tshi]
  add: [
    khou, dza, i, ndi, zwa, zwi, hu, ri, o, ḓo, musi, sa, amba, ḽa, yo, no, fhedzi, nahone, si, bva,
    re, dzi, ita, ḽi, murahu, vhe, lwa, thoma, ralo, zwo, ho, ine, zwino, zwine, wo, ngei, ḓi, wana,
    vhona, muṅwe, dzo, hone, vhane, we, songo, nḓila, ngo, arali, kana, ndo, zwe, vhaṅwe, ngauri,
    dzhia, tea, he, ye, nda, naho, fhira, athu, ṱoḓa, dovha, ḓa, dziṅwe, ra, kwa, zwone, hune,
    vhunzhi, mu, mona, yawe, nnḓa, ngeno, iṅwe, avho, naa, ro, ṋea, hafhu, vhukati, vhu, hani, nge,
    fanela, tsini, tshe, aya, vhoṱhe, khathihi, tshiṅwe, une, kone, sia, mini, iḽi, dze, pfala,
    vhewa, mbo, thi,
  ]

stemmer:
  prefixes: [mi, mu, vha, tsh, zw, ḓi, dzi, ma, ḽi, ḽ, dz, y, h, vh, hu, kon, ka, i, shu, vho]
  suffixes: [ho, ni, isa, ea, nyana, ali, ili, iswa, du]
  repeat: true
  length: 4
  compound: 9
  exceptions: [
    mugivhela, kavanaugh, macedonia, ḽavhuṱanu, yuropa, tshaina, musumbuluwo, indonesia, tshimedzi,
    mickelson, hurricane, ḽavhuvhili, york, inrupt, madimokhirethe, ḽavhuṋa, harvard, massachusetts,
    ḽara, iowa, island,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [fhedzi, nahone]
  conditions: [arali]
