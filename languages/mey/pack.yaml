# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: mey
name: Hassaniya
aliases: [hassaniyya, حسانية]
extends: ar

stop_words:
  add: [
    الي, اللي, لاهي, عنو, يغير, شي, باش, منين, ياسر, كال, عنها, لهي, ؤگال, بيها, عاكب, ماهي, گالت,
    عاگب, بيه, عنهم, گال, تعود, ظرك, حد, ماهو, عندو, كانو, مرة, عني, كامل, بيهم, فذا, ماهم, فم, عنا,
    سابگ, حتا, معاه, الين, هون, ماني, يكد, مزال, شوي, ثاني, ذللي, شنهو, فيهم, لخرا, مزالت, لثنين,
    إيلا, جبرت, سابك,
  ]

lists:
  # What a headline may not drop.
  negations: [ماهو, ماهي]
