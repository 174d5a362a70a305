# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: fo
name: Faroese
aliases: [fao, føroyskt]

words:
  letters: a-záæíðóøúý

sentences:
  abbreviations: [fr., kl., t.d., hr., nr.]
  ordinals: true

stop_words:
  common: [at, í, og, sum, av, á, til, við, tað, um, er, hann]
  add: [
    ein, fyri, hjá, segði, ikki, eitt, var, hevur, hava, so, eg, eru, upp, men, eina, eftir, frá,
    tá, einum, verður, tey, vit, enn, hon, tí, nú, fer, varð, hevði, seg, ið, úr, kann, fáa, har,
    verða, hansara, eisini, tú, ímóti, gera, eini, vera, ella, vóru, fór, sær, teimum, teir, fleiri,
    verið, fara, hetta, sagt, bara, áðrenn, út, síðan, sín, inn, legði, halda, meira, umframt, hvat,
    síni, yvir, nakað, hvussu, okkara, kunnu, meg, sigur, hennara, eri, øll, siga, tann, meðan,
    sína, gjørt, vórðu, onnur, alt, uttan, geva, hesum, kemur, ger, øðrum, undir, finna, taka, havi,
    ongantíð, saman, innan, hvørt, dag, eingin, kundi, góð, haldi, mær, skal, okkurt, mín, fr,
    okkum, givið, sæð, sínar, hóast, tók, nær, her, uttanfyri, fingið, millum, aðrar, tó,
  ]

stemmer:
  suffixes: [
    in, num, ur, u, ir, ið, inum, ini, ði, unum, ina, urin, rar, ðu, nir, ast, ja, arnar, ist, arum,
    anum, ðar,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [men, og, tí, tó, eisini, hann, hon, tey, teir, hetta]
  # What a headline may not drop.
  negations: [ikki, ongantíð, eingin]
  conditions: [um]
