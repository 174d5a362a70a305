# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: mk
name: Macedonian
aliases: [mkd, mac, македонски]

words:
  letters: абвгдежзиклмнопрстуфхцчшѐѓѕјљњќѝџ

sentences:
  abbreviations: [ул., проф., т.е., бр., сп., г-дин.]

stop_words:
  common: [на, во, и, се, за, да, од, дека, со, што, е, го]
  add: [
    не, ќе, рече, тој, како, ги, ја, тоа, но, беше, а, кога, до, по, има, таа, тие, многу, им, може,
    откако, пред, еден, повеќе, сѐ, сите, биде, нема, којашто, сега, кој, дали, една, или, неговата,
    исто, треба, уште, кои, г, ова, при, му, неговиот, само, јас, така, кон, оваа, беа, затоа, би,
    нешто, додека, други, некои, без, против, ако, сепак, околу, ми, па, можат, другите, никогаш,
    сум, толку, каде, биле, овие, било, она, ред, иако, дури, мора, преку, ѓа, рекоа, нејзиниот,
    доколку, можеби, нивните, ме, секој, врз, мене, вели, надвор, моите, гледате, оние, прв, сме,
    ни, веќе, тогаш, речиси, ние, мојата, значи, нив, некој, низ,
  ]

stemmer:
  suffixes: [
    те, та, от, ат, ите, то, л, ен, ше, ње, ме, ува, м, в, јќи, ле, уваат, ени, ла, њето, ски, ена,
    ство, ска, ови, уваше, ците, ш, вме, ло, ските, чи, ил, ници, ч, чите, еме, име, ник, ската,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [но, сепак, затоа, и, тој, таа, тие, ова]
  # What a headline may not drop.
  negations: [не, нема, никогаш]
  conditions: [ако, доколку]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Апстракт, Резиме]
  reference_headings: [Литература, Наводи]
  contents_headings: [Содржина]
  caption_labels: [Слика, Табела]
  credit_labels: [Извор, Фото]
  keyword_labels: [Клучни зборови]
  chapter_labels: [Глава, Поглавје, Член]
