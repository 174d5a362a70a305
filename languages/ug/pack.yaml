# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: ug
name: Uyghur
aliases: [uig, uighur, ئۇيغۇرچە]

words:
  letters: ئابتجخدرزسشغفقكلمنوىيپچژڭگھۆۇۈۋېە

sentences:
  # Words that carry a sentence on from a quotation.
  quotatives: [دەپ, دېدى, دىدى, دېگەن, دەيدۇ]

stop_words:
  common: [بۇ, بىر, ۋە, ئۇ, بىلەن, دېدى, ئۇنىڭ, بولۇپ, دەپ, لېكىن, مەن, كېيىن]
  add: [
    ئۈچۈن, مۇنداق, ئەڭ, بىز, يەنە, بار, ئۇلار, ئېيتتى, ھەمدە, مۇمكىن, قىلدى, كۆپ, ئەمەس, ھەر, بۇرۇن,
    ياكى, ھازىر, نىڭ, قىلىپ, ئۇلارنىڭ, قانداق, تېخىمۇ, چۈنكى, ئىدى, نۇرغۇن, مېنىڭ, باشقا, يەنىلا,
    نى, بۇنى, دەيدۇ, خىل, بەزى, قالدى, ماڭا, بىزنىڭ, ئەگەر, سىز, ئۇنى, يوق, بۇيان, بەردى, شۇ,
    بېرىدۇ, نېمە, بولسا, كېيىنكى, بولسىمۇ, بىرى, ئەمما, غا, بېرىپ, چوقۇم, يەردە, ئاندىن, كەتتى,
    بۇنداق, ئىزچىل, كەلدى, يېقىن, مېنى, پەقەت, كېلىپ, بارلىق, تۇرۇپ, دېرەك, ئالدى, ھەممە, پەيدا,
    شۇڭا, ھەتتا, دەل, قالىدۇ, سۆز, نەپەر, يېتىپ, بۇرۇنقى, يول, بىراق,
  ]

stemmer:
  suffixes: [
    نى, نىڭ, غا, دىن, دا, دىكى, گە, دە, ش, سى, قا, لىق, ىغا, لىك, لار, لىقىنى, لىرى, دى, مۇ, ىدا,
    كە, لەر, ىدىن, تىن, لىقى, مىز, لەرنى, تا, لارنى, لارنىڭ, تىكى, لارغا, شى, تە, سىنى, دەك, شنى,
    لا, لىكىنى, سىز, سىنىڭ, شقا, لىرىنى, لەرنىڭ, چە, ۋاتقان, لەرگە, ىتى, ىدى, مەن, ىمىز, ۋاتىدۇ, اپ,
    لغان, شكە, لىكى, لۇق, شنىڭ, اش, سىگە, ىشى,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [لېكىن, ئەمما, بىراق, شۇڭا, ئۇ, ئۇلار, بۇ]
  # What a headline may not drop.
  negations: [ئەمەس, يوق]
  conditions: [ئەگەر]
