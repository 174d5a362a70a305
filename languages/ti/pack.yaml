# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: ti
name: Tigrinya
aliases: [tir, ትግርኛ]

words:
  letters: "\u1200-\u135A"

sentences:
  marks: ["::"]
  abbreviations: [ዶ., ዓ.ም.]
  # Words that carry a sentence on from a quotation.
  quotatives: [ኢሉ, ኢላ, ኢሎም, ክብል, ብምባል]

stop_words:
  common: [ናይ, ኣብ, እዩ, እቲ, እዚ, ድማ, ካብ, ናብ, ዘሎ, ግን, ምስ, እዮም]
  add: [
    ነገር, ኣብቲ, ድሕሪ, ሓደ, ኣሎ, ኢሉ, ኣብዚ, ብዛዕባ, ነቲ, ናይቲ, ነይሩ, ከም, ሰብ, ዝብል, እውን, ክብል, እየ, ዝኾነ, ንናይ, ሕዚ,
    ኣዝዩ, ቅድሚ, በለ, ዘለዉ, ኮይኑ, ዘለዎ, ይኽእል, ብዙሓት, ብናይ, እዞም, ከምዚ, ኢና, እንተኾነ, ካልኦት, ኩሉ, ልዕሊ, ክኸውን, እያ,
    እንታይ, ወይ, ዝነበረ, ነይሮም, ነዚ, በቲ, ምንም, ኣይኮነን, ኩሎም, ኢሎም, ምኽንያቱ, ቦታታት, ናይዚ, ጥራሕ, ሓደሓደ, ብዙሕ, ጀሚሩ, እዋን,
    በሉ, ኣለዎ, ናብቲ, ካልእ, ኢላ, ኣነ, ነቶም, ሕጂ, ምዃኑ, ከምዘሎ, ዋላ, ኣቶ, ውሽጢ, ብዘይ, ስለዚ, ወሲኹ, ወ, ንሳ, ዝግበር, ብምባል,
    ካብቲ, ቀደም, ዘለና, ከይዲ, መበል, ብዝብል, ምግባር, ከመይ, ዘ, ግና, ንሱ, ንሳቶም,
  ]

stemmer:
  suffixes: [ታት]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [ግን, ግና, ስለዚ, ንሱ, ንሳ, ንሳቶም]
  # What a headline may not drop.
  negations: [ኣይኮነን, የለን]
  conditions: [እንተ]
