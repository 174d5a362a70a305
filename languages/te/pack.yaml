# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: te
name: Telugu
aliases: [tel, తెలుగు]

words:
  letters: "\u0C00-\u0C63"

sentences:
  abbreviations: [డా., యు.ఎస్., ప్రొ., శ్రీ., రూ., కి.మీ., ఎం., ఎస్., ఎన్., ఆర్., ఎల్.]
  # Words that carry a sentence on from a quotation.
  quotatives: [అని, అంటూ, అనే]

stop_words:
  common: [మరియు, అని, ఒక, ఈ, ఇది, చెప్పారు, అన్నారు, నేను, ఆయన, నుండి, కోసం, చాలా]
  add: [
    ఉన్న, కానీ, ఉంది, కూడా, తన, ఆమె, వారు, అతని, అతను, గురించి, నా, ఆ, తర్వాత, గత, చేసిన, లేదా, తమ,
    అది, కంటే, ముందు, నాకు, సమయంలో, అనే, ఇప్పుడు, ద్వారా, లేదు, ప్రకారం, మీరు, కాదు, చేసారు, మేము,
    ఎక్కువ, వరకు, మాత్రమే, వారి, ఇలా, ఎలా, ఉన్నారు, అయితే, జరిగిన, కొన్ని, అత్యంత, లాగా, మన, తరువాత,
    అయినా, ఉంటుంది, మధ్య, చేసే, మొత్తం, మా, ఇతర, పాటు, మొదటి, ఇంకా, దాదాపు, చేసింది, పైన, ఇక్కడ,
    మరింత, ఒకటి, ప్రతి, ఎప్పుడూ, అన్ని, అవి, క్రితం, అంత, ఏదో, మీ, ఎందుకంటే, ఉండవచ్చు, లేకుండా,
    కొందరు, ఒకరు, ఇందులో, కొరకు, గతంలో, మరో, నన్ను, ఏమి,
  ]

stemmer:
  suffixes: [లో, ని, ను, గా, కు, కి, తో, లను, లోని, లలో, పై, నే, డానికి, ప్పుడు, ట్లు, లోనే, వి]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [కానీ, అయితే, మరియు, ఆయన, ఆమె, వారు, ఇది]
  # What a headline may not drop.
  negations: [లేదు, కాదు]
  conditions: [ఒకవేళ]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [సారాంశం]
  reference_headings: [మూలాలు]
  contents_headings: [విషయసూచిక]
  caption_labels: [చిత్రం, పట్టిక]
  credit_labels: [మూలం]
  keyword_labels: [కీలక పదాలు]
  chapter_labels: [అధ్యాయం]
