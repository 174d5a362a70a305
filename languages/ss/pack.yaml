# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: ss
name: Swati
aliases: [ssw, swazi, siswati]

words:
  letters: a-z

sentences:
  abbreviations: [mk., mnu., Nkt., Dkt.]

stop_words:
  common: [kutsi, i, futsi, kanye, e, kakhulu, kepha, ngesikhatsi, ku, ema, yena, kusho]
  add: [
    le, noma, ngemuva, kwasho, ye, kube, khona, lapho, nga, yakhe, we, loku, loko, kute, yini,
    wakhe, nje, kusukela, mayelana, yase, ngoba, konkhe, ke, kwekutsi, kulandzela, kuba, labanye,
    ngaphandle, ngembi, kwe, nangabe, kuze, nge, lomunye, angeke, kanjani, nyalo, naye, kwenta,
    utsi, kunjalo, manje, nanoma, wase, lambalwa, batsi, kwa, kodvwa, lange, kuma, ngako, be,
    ngisho, nayo, njalo, bakhe, atsi, kuyo, base, yami, wonkhe, lapha, mk, yetfu, tonkhe, letinye,
  ]

stemmer:
  prefixes: [
    ye, t, w, ne, nge, se, i, na, ku, wa, we, yeku, l, le, leti, ngek, te, nga, kwa, net, lw, ya,
    ngu, y, a, leku, s, u, kule, ngi, um, lwe, n, las, imi, as, seku, lok, lol, lolu, ba, nas, yas,
    sas, kulo, ta, umu, li, ema, si, ti, tin, lu, bu,
  ]
  suffixes: [te, cala, ve, hle, khatsi, tfola, bili, khulu, langa]
  repeat: true
  length: 4
  compound: 9
  exceptions: [
    trump, saipov, arizona, indonesia, labour, west, north, national, spieth, nugroho, thomas, york,
    union, warren, state, sims, tellis, welsh, service, lokutamatama, nottingham, thrones, atkinson,
    inrupt, letebulungiswa, wayde, wales, london, theresa, sunday,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [kodvwa, futsi]
  # What a headline may not drop.
  negations: [hhayi]
  conditions: [uma, nangabe]
