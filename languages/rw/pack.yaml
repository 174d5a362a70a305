# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: rw
name: Kinyarwanda
aliases: [kin, ikinyarwanda]

words:
  letters: a-z
  elisions: [n', y', w', by', ry', nk', cy', bw', z', b', rw', iby', k', h']

stop_words:
  common: [mu, ko, ku, muri, ya, na, aho, ari, ni, yo, uko, kandi]
  add: [
    kuri, ati, kugira, kuba, ngo, nyuma, ariko, no, cyane, cya, yavuze, buryo, ibyo, bari, byo,
    hari, we, wo, iyo, bwo, ubwo, maze, gihe, cyo, icyo, nta, ntabwo, kubera, bwa, yari, rya, uwo,
    nka, rwa, buri, cyangwa, ubu, za, iri, munsi, iki, umwe, ye, bo, niba, kuva, hagati, yagize,
    hafi, kimwe, uburyo, uyu, byerekeye, ba, uri, zo, ikintu, bishobora, ryo, menshi, benshi, rwo,
    hanze, aba, abandi, yagiye, nubwo, turi, icyakora, wese, kugeza, undi, kurusha, kuko, bitewe,
    nyamara, rero,
  ]

stemmer:
  prefixes: [
    u, a, ba, bi, b, r, ib, i, w, y, gu, aba, z, ama, ma, zi, umu, bu, t, c, ri, mu, gi, rya, bw, h,
    ki, cy, tu, ik, tw, ru, ha, imi, ic, yar, du, mi, g, ig, d, at, aza, iz, ah, az, kub, uw, iri,
    iki, igi, ibi, uru, aka, aga, utu, udu, ubu, uku, ugu, ku,
  ]
  suffixes: [mo, nzwe, nze, bwa, giye, mba, ngiye, gwa]
  repeat: true
  length: 4
  compound: 9
  exceptions: [
    uburayi, amerika, ubumwe, trump, gatandatu, bwongereza, masedoniya, gatanu, ubwongereza, rosa,
    boliviya, west, ryder, madamu, icyakora, berners, indoneziya, arizona, brett, ubushinwa, gale,
    california, donald, tennessee, thomas, daley, mickelson, toyota, york, rouge,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [ariko, kandi, nyamara, rero]
  # What a headline may not drop.
  negations: [nta, ntabwo]
  conditions: [niba]
