# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: uz
name: Uzbek
aliases: [uzb, uzn, oʻzbekcha]

words:
  letters: a-z
  # The letter is typed as any of several apostrophes.
  replace: {ʻ: "'", ‘: "'"}

sentences:
  abbreviations: [prof.]

stop_words:
  common: [va, uchun, u, bilan, bu, deb, bir, ham, dedi, uning, mumkin, men]
  add: [
    edi, haqida, olib, bergan, esa, keyin, oʻz, juda, ular, shu, qarshi, eng, tomonidan, oʻtgan,
    hamda, yoki, biz, koʻra, boshqa, lekin, har, biri, hech, qildi, ammo, qanday, ega, da, biroq,
    kabi, berdi, uni, emas, etgan, unga, necha, chunki, nima, o‘z, menga, boʻlsa, oldin, ta,
    tufayli, koʻproq, barcha, agar, boʻldi, yerda, mening, hozir, ekan, beri, ga, yana, yili, aynan,
    qachon, ichida, biror, shuningdek, hali, soni, bundan, oʻsha, buni, oʻtib, oʻzi, yoʻq, etdi,
    turgan, ostida, ketgan, koʻp, yildan, kelishi,
  ]

stemmer:
  suffixes: [
    ni, ga, da, dan, ning, lar, ini, gan, lari, ida, gi, iga, dagi, si, b, idan, larga, larini,
    ining, larni, ish, lik, adi, li, ib, m, cha, lariga, chi, sida, lardan, ligi, lgan, ligini, miz,
    ishi, lab, sini, idagi, imiz, iy, dir, shga, moqda, larda, siga, ganini, larida, yotgan, man,
    sining, siz, ydi, ishga, langan, roq, ilgan, ladi, shni, digan, shini, ngan, chisi, ki, gina,
    imni, ingiz, mni, chilar, ishini, ngiz, ta, shda, ka, sidagi, uvchi, gacha, imdan, ishiga, mdan,
    shiga, sidan,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [ammo, lekin, biroq, va, shuning uchun, u, ular, bu]
  # What a headline may not drop.
  negations: [emas, yoʻq, hech]
  conditions: [agar]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Annotatsiya]
  reference_headings: [Adabiyotlar, Manbalar]
  contents_headings: [Mundarija]
  caption_labels: [Rasm, Jadval]
  credit_labels: [Manba, Foto]
  keyword_labels: [Kalit soʻzlar]
  chapter_labels: [Bob]
