# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: hmn
name: Hmong
aliases: [mww, hnj, hmong daw, hmoob]

words:
  letters: a-z

stop_words:
  common: [rau, tau, kev, nyob, qhov, ua, muaj, los, lub, thiab, uas, cov]
  add: [
    tus, nws, tias, li, yog, yuav, hais, tsis, ib, hauv, txog, mus, zoo, sib, lwm, no, yam, hnub,
    tom, nrog, kom, muab, qab, tab, ntau, raws, kuv, thaum, lawm, tshaj, peb, sis, tuaj, lawv, yeej,
    raug, xav, tsam, txoj, sim, lus, tso, ntej, heev, coj, vim, txhua, koj, tam, yeem, thoob, dab,
    xwb, kuj, coob, qib, daim, xeeb, qee, tsi, cas, ces, twg, dua, thiaj, ncig, kheej, xa, txij,
    txawm, cia, seb, ze, tas, tsum, xws, nyog, nrho, leeg, fab,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [tab sis, thiab, nws, lawv]
  # What a headline may not drop.
  negations: [tsis]
  conditions: [yog tias]
