# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: om
name: Oromo
aliases: [orm, gaz, afaan oromoo]

words:
  letters: a-z

stop_words:
  common: [kan, akka, fi, hin, ture, isaa, keessa, gara, jiru, kana, haala, taha]
  add: [
    tahu, garuu, wal, tokko, booda, yoo, wajjiin, erga, hanga, wayee, turan, kun, malee, isa, amma,
    ishee, wanti, irraa, kuni, bayyee, qabu, dandahu, haa, dura, na, ammoo, koo, ni, miti, guddaa,
    natti, ittiin, namni, hunda, keenya, biraa, heddun, akkuma, qofa, haalli, darbe, jedhee, duraa,
    qabna, biroo, mataa, bayye, caalaa, maal, isanii, turre, nu, hundi, gargaarsa, himata, ykn,
    kanaaf, akkasumas, inni, isheen, isaan,
  ]

stemmer:
  suffixes: [
    n, u, tti, an, f, dha, s, un, lee, en, era, fi, atti, nii, uf, ma, tu, rra, niiru, af, iiru,
    tin, uun, udha, ufi, ratti, anii, eera, me, if, iif, is, mu, ne, te, een, itti, dhaan, tan,
    aniiru, niifi, ef, ama, edha, etti, as, atin, atu, idha, niif, nis, rraa, ifi, us, amu, iifi,
    oonni, ame, chaa, chuu, mee, toota, man, meera, tanii, tee, adha, ati, nifi, niin, nu, rratti,
    toonni, ummaa, atan, dhan, mudha, olee, wwan, alee, ani, ate, fu, muu, muun, nidha, nitti, nne,
    tiin,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [garuu, kanaaf, akkasumas, inni, isheen, isaan, kun]
  # What a headline may not drop.
  negations: [hin, miti]
  conditions: [yoo]
