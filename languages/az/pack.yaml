# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: az
name: Azerbaijani
aliases: [aze, azj, azeri, azərbaycanca]

words:
  letters: a-zçöüğışə
  replace: {I: ı, İ: i}

sentences:
  abbreviations: [prof., akad., məs., küç., səh.]

stop_words:
  common: [və, bir, bu, üçün, ki, ilə, o, olan, də, çox, kimi, onun]
  add: [
    da, daha, sonra, görə, bildirib, lakin, edib, mən, hər, dedi, qədər, biz, edən, ən, etmək, deyə,
    idi, edir, heç, ci, olaraq, var, belə, öz, bilər, tərəfindən, onlar, isə, bizim, deyil, bütün,
    mənim, qarşı, haqqında, necə, nə, ola, ilk, keçən, biri, əvvəl, digər, ya, bunu, çünki, olunan,
    başqa, özünü, zamanı, hələ, ona, edə, vaxt, mənə, neçə, indi, zaman, həmçinin, edilən, nin,
    amma, üzrə, artıq, bəzi, bundan, onu, verən, məni, dən, yalnız, yaxud, lazım, gələn, qeyri,
    olub, hətta, olmayan, ancaq,
  ]

stemmer:
  suffixes: [
    də, ni, nin, da, dən, lər, ın, nə, dan, lar, ləri, si, na, nı, dir, nın, dır, ndə, ları, inə,
    lərin, li, yə, nda, ndən, lə, sı, lərə, ki, ində, lərini, yi, di, ndan, ların, ğı, larını,
    lərinə, yini, sində, la, lı, kı, sini, dı, lara, lik, cək, larına, sına, ıb, lıq, un, dəki, ib,
    sinin, əm, caq, nu, sinə, lərdən, maq, mi, nun, dığı, liyi, məsi, sını, cəyini, dakı, dığını,
    kdən, kləri, rkən, sının, lərdə, lərlə, rək, ım, kdə, larla, unu,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [amma, lakin, ancaq, və, buna görə, həmçinin, o, onlar, onun, bu]
  # What a headline may not drop.
  negations: [deyil, yox, heç]
  conditions: [əgər]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Xülasə]
  reference_headings: [Ədəbiyyat, İstinadlar]
  contents_headings: [Mündəricat]
  caption_labels: [Şəkil, Cədvəl]
  credit_labels: [Mənbə, Foto]
  keyword_labels: [Açar sözlər]
  chapter_labels: [Fəsil, Maddə]
