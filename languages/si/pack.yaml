# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: si
name: Sinhala
aliases: [sin, sinhalese, සිංහල]

words:
  letters: "\u0D81-\u0DF3"

sentences:
  abbreviations: [රු., පෙ.ව., ප.ව., කි.මී.]
  # Words that carry a sentence on from a quotation.
  quotatives: [යැයි, යනුවෙන්]

stop_words:
  common: [සහ, බව, ඇති, අතර, වන, ඔහු, ඇත, කරන, සඳහා, එය, ලෙස, කළ]
  add: [
    මෙම, වූ, කිරීමට, පැවසීය, විය, විසින්, සමග, කර, මම, දී, බවයි, හි, තුළ, කළේය, බවට, නමුත්, වෙත,
    විට, ඔහුගේ, මේ, වී, තම, යැයි, වැඩි, සිය, හැකි, ක්, සිටින, හා, නිසා, ඔවුන්, වඩා, සිට, තිබේ, ඇය,
    හෝ, එම, මගින්, එක්, පෙර, ද, ගැන, පසුව, පසු, යුතු, බොහෝ, මගේ, අප, කරනු, මා, ලබා, මෙය, ඔබ, පත්,
    නැවත, අපි, මට, යන, මෙසේ, ඉතා, දැන්, නම්, පළමු, අපට, වැනි, ඒ, වේ, ඔවුන්ගේ, අපගේ, ගිය, කියා,
    සඳහන්, ලද, එහි, පැවසුවාය, ඔබට, තවත්, ඔවුන්ට, නැහැ, වනු, යන්න, ලදී, නැත, නොවේ, තිබූ, ගත්, පමණක්,
    හට, සෑම, ඉඩ, ගන්නා, වෙනත්, පවසා, නොවන, කට, එහෙත්, පුරා, සමහර, වූයේ, හරහා, හැකිය, අද, දේ, ගත,
    පවතින, අඩු, පවසයි, එකක්, තවමත්, ආකාරය, ඇගේ, යමක්, දෙයක්, දෙන, සියලු, වීම, එරෙහිව, අන්, සිටී,
    ලක්, පරිදි, කෙසේ, මෙන්, අයෙක්, සහගත, ගොස්, එන, ය, වෙතත්, යනු, පහර, එසේ, එයට, දෙය, ඔහුව, දැනට,
    ඕනෑම, එබැවින්,
  ]

stemmer:
  suffixes: [
    ට, ක්, ය, ව, යේ, යක්, යට, යි, වක්, දී, වේ, ද, යෙන්, කට, ගේ, කින්, නු, යන්, වට, යෙකු, යා, වල, වා,
    ත්වය, යේදී, ගෙන, වලට, වීම, වෙන්, කදී, කි, මෙන්, යක, යකට, වන්, යින්,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [නමුත්, එහෙත්, එබැවින්, ඔහු, ඇය, ඔවුන්, මෙය]
  # What a headline may not drop.
  negations: [නැත, නොවේ, නැහැ]
  conditions: [නම්]
