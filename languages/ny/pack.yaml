# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: ny
name: Chichewa
aliases: [nya, nyanja, chewa, chinyanja]

words:
  letters: a-z
  elisions: [m', n']

stop_words:
  common: [ndi, kuti, ku, a, ya, kwa, wa, la, cha, ndipo, pa, za]
  add: [
    komanso, omwe, ngati, zomwe, koma, anatero, anali, anati, yemwe, mu, ali, ena, chifukwa, mwa,
    kukhala, iye, ambiri, kapena, monga, izi, pomwe, ili, ake, wake, yake, kuchokera, pano, awo,
    aliyense, onse, zina, komwe, momwe, ngakhale, imodzi, iwo, pambuyo, palibe, lake, chake, ina,
    pakati, kuyambira, zonse, pali, komabe, pafupi, kodi, chilichonse, mkati, kale, nazo, panopa,
    ine, yathu, kunja, pansi, choncho,
  ]

stemmer:
  prefixes: [
    z, ch, a, i, pa, w, ada, ku, y, o, aku, zo, ana, wo, zi, yo, l, za, po, ad, an, ndi, ama, li,
    wa, ya, cho, u, ata, lo, m, ti, ida, cha, at, iku, mu, ko, mo, si, la, mi, id, adza, ima, zida,
    kw, ziku, in, zima, adz, ina, im, am, mwa, lida, kwa, osa, idza, azi, paku, ma, chi,
  ]
  suffixes: [yi, nso, li, po, yo, be, wo, wu, cho, chi, yu, khala, ku, okera]
  repeat: true
  length: 4
  compound: 9
  exceptions: [
    america, loweruka, lamlungu, ulaya, mexico, macedonia, indonesia, arizona, welsh, komiti, west,
    korea, october, union, chile, warren, london, pacific, labor, olimpiki, inrupt, mickelson,
    chambers, zaev, york, lamulungu, simpson, paddington, labour, makedoniya,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [koma, ndipo, choncho, komanso, iye, iwo]
  # What a headline may not drop.
  negations: [osati, palibe]
  conditions: [ngati]
