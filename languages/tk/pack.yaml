# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: tk
name: Turkmen
aliases: [tuk, türkmençe]

words:
  letters: a-zäçöüýňşž

sentences:
  abbreviations: [prof.]

stop_words:
  common: [we, ol, bilen, üçin, bir, diýip, hem, bu, öz, onuň, şeýle, aýtdy]
  add: [
    bolsa, da, ýöne, bolup, şu, iň, barada, bolan, men, de, soň, ýaly, köp, nji, has, berdi, bar,
    özüniň, etdi, diýdi, olar, geçen, biz, ýa, meniň, sebäbi, tarapyndan, olaryň, hiç, emma, gün,
    däl, biri, ony, edýän, ýok, başga, bäri, aýdýar, her, oňa, zat, ozal, näme, a, örän, diňe, e,
    indi, käbir, garşy, haçan, biziň, ýene, maňa, edýär, ähli, bolýar, wagty, nähili, biler, almak,
    bermek, beýleki, ýerde, geň, islendik, meni, dan, geldi, tutuş, özüni, öň, henizem, çykdy, eger,
    indiki, hili, zady, soňra, diýlip, diýen, munuň, zerur, berýär,
  ]

stemmer:
  suffixes: [
    da, nyň, de, dan, lar, niň, ler, ni, lary, laryň, ne, nda, ynda, dy, m, di, lara, iniň, ky,
    digini, sy, leri, dygyny, den, dyr, dir, ly, leriň, lyk, nde, laryny, li, lik, ýan, mak, yndan,
    ýar, synyň, inde, ýär, ýän, lerini, yp, syny, digi, si, pdyr, däki, ip, laryna, çy, pdir, dygy,
    giň, larda, syna, maga, ligi, lygy, synda, dym, lere, lerine, mäge, ndaky, rler, äge, mek, my,
    jak, soň, ça,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [emma, ýöne, we, şonuň üçin, ol, olar, bu]
  # What a headline may not drop.
  negations: [däl, ýok]
  conditions: [eger]
