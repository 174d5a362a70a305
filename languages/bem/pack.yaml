# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: bem
name: Bemba
aliases: [chibemba, ichibemba]

words:
  letters: a-z

stop_words:
  common: [mu, pa, ba, ya, elyo, ku, wa, ca, na, kwa, pali, ilyo]
  add: [
    kuli, sana, bwa, ne, efyo, lya, lelo, kuti, umo, kabili, batile, bwino, ka, nangu, muli,
    ukufuma, panuma, no, nshita, balandile, uku, pamulandu, nga, naba, iyi, ifyo, pamo, ici,
    ngacakuti, ino, nomba, ili, ilya, ama, pantu, ico, iya, ukucila, sha, imo, fya, abo, uuli,
    panshita, pakati, fyonse, untu, tekuti, ukwabula, uwa, apo, abengi, nabo, cakuti, ayo, bamo,
    balingile, imyaka, yesu, pe, ifya, ni, uko, cibefyo, ubo, ica, cali, nge, ifili, nao, bambi,
    kwati, mupepi, neci, kanshi, onse, caba, ukwa, ngefyo, cabo, fye, naku, nefyo, ngo,
  ]

stemmer:
  prefixes: [
    u, a, no, uk, mu, na, noku, uku, ku, pa, ab, b, ya, c, ic, aba, ba, muku, l, f, ama, ma, yaku,
    umu, i, ne, wa, bale, ici, imi, mi, aya, w, y, bali, naba, ale, fy, cile, baka, eb, ukwa, ify,
    ifya, bw, tu, sha, ly, fya, ubw, ni, aka, ali, bwa, lya, tw, nde, li, ishi, ul, ili, ifi, ulu,
    ubu,
  ]
  suffixes: [
    fye, li, fwaya, kwata, ngile, ti, uma, ntu, panga, leta, eta, ku, lenga, sangwa, tila, angwa,
    pa, moneka, omba, ali, landa, peela, wisha, kala, mona, cimfya, ndo,
  ]
  repeat: true
  length: 4
  compound: 9
  exceptions: [
    cibelushi, china, cisano, macedonia, britain, court, bolivia, west, national, america, berners,
    labour, arizona, brett, welsh, north, indonesia, brexit, committee, chile, ford, warren,
    mickelson, london, pacific, california, york, union, novemba, inrupt,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [lelo, nomba, kabili, kanshi]
  # What a headline may not drop.
  negations: [te, tapali]
  conditions: [nga]
