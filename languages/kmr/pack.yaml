# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: kmr
name: Kurmanji
aliases: [ku-latn, northern kurdish, kurmancî]

words:
  letters: a-zçêîûş

sentences:
  abbreviations: [prof.]

stop_words:
  common: [ku, û, li, ji, bi, di, xwe, de, got, bo, ew, wî]
  add: [
    e, ya, ev, ser, wê, bû, ye, lê, ê, ber, re, a, vê, kir, min, wan, yên, dê, her, jî, piştî, tê,
    ez, dema, din, me, yê, da, heye, bikin, niha, ve, em, dike, bike, bibe, ên, ne, wekî, sala, be,
    bûn, in, bûye, kesên, zêde, dibe, yek, nav, tenê, dide, bara, dibêje, çi, an, gelekî, hin, pê,
    gelek, çend, bide, herî, bibin, dikare, kirin, heya, nîne, renge, divê, tu, dikarin, hemû, dijî,
    aliyê, eger, hûn, caran, beriya, van, jê, dîtin, dikir, pêk, hîn, we, tên, asta, tevî, dawîn,
    herwiha, kesê, kêm, qasî, birêz, ti, yan, didin, demê, par, bixwe, wisan, bêyî, wisa, hev, hêla,
    daye, erê, cihê, hebû, dûr, çawa, tiştek, nikare, hema, lêbelê,
  ]

stemmer:
  suffixes: [
    a, ê, ên, î, an, eke, iya, iyê, ek, kirina, kirin, ekê, iye, yan, bûna, ye, ekî, în, bûn, iyan,
    iyên, bû, tir, yeke, bûnê, îna, bûyî,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [lê, lêbelê, û, ew, wî, wê, ev]
  # What a headline may not drop.
  negations: [ne, nîne, qet]
  conditions: [eger, heke]
