# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: shi
name: Tachelhit
aliases: [shilha, tashelhit]

words:
  letters: ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىيپڤڭ

stop_words:
  common: [ن, د, غ, أد, يان, لي, س, نس, نا, يات, بزاف, أور]
  add: [
    ليغ, أر, ماس, ولايني, تنا, إنا, ماسد, ف, نسن, إينا, إس, كرا, ياد, ماد, أم, ياضن, تلا, دار,
    غيلاد, كولو, دغي, بلا, أولا, ز, مش, قبل, سول, اور, غاس, نتا, نان, أشكو, ديس, إغ, إخصا, ما, ماش,
    وخا, يا, ماشي, تيڭيرا, اوسكاس, على, حتا, إسكر, غند, إينو, زود, مانيك, ياضنين, نغد, سنات, دا,
    إيلا, نخ, غر, من, اد, كلشي, نتات, أن, بو, غار, نيت, أيت, والو, أو, نكي, إڭ, مناو, ڭيس, بعد,
    دارت, ڭان, إرا, برا, أوڭار, كيغ, شا,
  ]

stemmer:
  prefixes: [ن, ي, غ, إ, إي, تا, ت, اد, أد]
  suffixes: [نا]
  repeat: true
  length: 4
  compound: 9

lists:
  # What a headline may not drop.
  negations: [أور, اور]
