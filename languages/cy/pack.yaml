# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: cy
name: Welsh
aliases: [cym, wel, cymraeg]

words:
  letters: a-zâêîôûŵŷáéëïöàè
  elisions: ["'r", "'n", "'i", "'u", "'w", "'m", "'ch", "'th"]

sentences:
  abbreviations: [Dr., Mr., Mrs., Ms., Parch., e.e., h.y., tud.]
  final_abbreviations: [ayb., ayyb., Cyf., O.C., C.C.]

stop_words:
  common: [y, yn, a, i, o, ar, yr, ei, mae, ac, am, wedi, bod, gan, eu, yw, ond, fel, hyn, neu]
  add: [
    â, ag, ai, at, chi, ydy, ydw, ydych, ydyn, oedd, roedd, bydd, fydd, byddai, fod, sydd, sy, maen,
    oes, nid, ni, na, nac, ddim, dim, mewn, ym, yng, dros, drwy, trwy, dan, rhwng, wrth, heb, hyd,
    er, ers, gyda, gydag, efo, cyn, ôl, hefyd, iawn, mwy, pan, os, pe, lle, ble, beth, pwy, sut,
    pam, pa, hwn, hon, hynny, hwnnw, honno, yma, yna, fy, dy, ein, eich, fi, ti, ef, fe, fo, hi,
    nhw, un, pob, bob, rhai, unrhyw, cael, gael, cafodd, gwneud, wneud, felly, oherwydd, achos, eto,
    nawr, wedyn, meddai, dywedodd, iddo, iddi, iddynt,
  ]

stemmer:
  suffixes: [iadau, aethau, oedd, iaid, ion, iau, au, ydd, iad, odd, wyd, io, u, i, o]
  length: 7

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Crynodeb, Crynodeb gweithredol]
  reference_headings: [Cyfeiriadau, Llyfryddiaeth, Ffynonellau]
  contents_headings: [Cynnwys]
  note_headings: [Nodiadau]
  boilerplate_headings: [Diolchiadau, Cydnabyddiaethau]
  caption_labels: [Ffigur, Tabl]
  credit_labels: [Ffynhonnell, Llun]
  keyword_labels: [Geiriau allweddol]
  meta_labels: [Awdur, Dyddiad, Cyhoeddwyd]
  bylines: [Gan]
  boilerplate_phrases: [cedwir pob hawl]
  chapter_labels: [Pennod, Rhan, Atodiad]
  # Openings that lean on the sentence before.
  dangling: [ond, a, ac, felly, fodd bynnag, hefyd, hyn]
