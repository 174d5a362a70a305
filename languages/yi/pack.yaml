# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: yi
name: Yiddish
aliases: [yid, ydd, ייִדיש, יידיש]

words:
  letters: א-תװ-ײ׳״
  # Points and ligatures are used by some writers and not by others.
  ignore: "\u05B4\u05B7\u05B8\u05BC\u05BF\u05C2"
  replace: {װ: וו, ױ: וי, ײ: יי}

stop_words:
  common: [
    די, און, אין, פון, דער, צו, איז, א, מיט, אויף, דעם, ניט, נישט, זיך, וואס, האט, אז, ער, פאר,
  ]
  add: [
    דאס, אן, עס, זי, זיי, איך, דו, מיר, איר, אים, מיך, אונדז, מען, זיין, זייער, מיין, זענען, זיינען,
    געווען, האבן, וועט, וועלן, ווערן, ווערט, געווארן, זאל, קען, אבער, אדער, אויך, נאר, נאך, שוין,
    ווי, ווען, וואו, ווער, אויב, ווייל, ביי, ביז, איבער, אונטער, דורך, צום, אלע, יעדער, קיין, דא,
    דארט, אזוי,
  ]

stemmer:
  snowball: yiddish

lists:
  # Openings that lean on the sentence before.
  dangling: [ער, זי, זיי, דאָס, אָבער, און, דערפֿאַר]
