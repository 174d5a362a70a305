# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: ps
name: Pashto
aliases: [pus, pbt, pushto, پښتو]

words:
  letters: آئابتثجحخدذرزسشصضطظعغـفقلمنهويټپځڅچډړږژښکګڼیۍې

stop_words:
  common: [د, په, چې, او, کې, له, ته, دا, یې, تر, دې, به]
  add: [
    وویل, یو, ده, دی, څخه, سره, لپاره, هغه, هم, نه, شي, کړي, څو, وو, څه, یوه, توګه, خو, دوی, دي,
    اړه, خپل, شوی, داسې, کوي, زه, پر, وي, شو, کله, موږ, لري, که, وه, باید, کړی, ما, ځکه, وروسته,
    کړې, شوي, ډول, مهال, ډېر, ویل, اوس, کوم, یا, زما, بیا, بل, نورو, شمېر, ټول, کولی, وړ, کړو, حال,
    شول, لکه, مخکې, کړ, یوې, ترڅ, نور, یم, ایا, لاندې, ځان, تاسو, زموږ, کړل, هغې, هر, هغو, لوري,
    همداراز, اوسه, ندی, مې, هېڅ, نو, نن, یواځې, مخ, کېدای, چېرې, وايي, لارې, پوه, خوا, پکې, شوو,
    مخه, بهر, څوک, پرې, کس, کاله, هره, چا, کوو, کول, غیر, غږ, ویې, ددې, مګر,
  ]

stemmer:
  suffixes: [و, ه, ي, ې, ونو, ی, ونه, انو, لو, ۍ, اتو, ان, ولو, وي, يي, یو, ئ, ېدو, لی, یت]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [خو, مګر, او, هغه, هغې, دوی, دا]
  # What a headline may not drop.
  negations: [نه, هیڅ]
  conditions: [که]
