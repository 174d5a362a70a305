# The lists in this file are model-written, and unchecked by native speakers.
format: 2
code: am
name: Amharic
aliases: [amh, አማርኛ]

words:
  letters: "\u1200-\u135A"
  # Letters that sound alike are written for each other.
  replace: {ሐ: ሀ, ኀ: ሀ, ሃ: ሀ, ሓ: ሀ, ኃ: ሀ, ሑ: ሁ, ሒ: ሂ, ሔ: ሄ, ሕ: ህ, ሖ: ሆ, ሠ: ሰ, ሡ: ሱ, ሢ: ሲ, ሣ: ሳ}

sentences:
  abbreviations: [ዶ., ፕ., ዓ.ም., እ.ኤ.አ., እ.አ.አ., ሚር., ሚስ.]
  # Two colons are often typed for the full stop.
  marks: ["::"]
  # Words that carry a sentence on from a quotation.
  quotatives: [ብሎ, ብላ, ብለው, ብለዋል, ሲል, ሲሉ, ስትል, በማለት]

stop_words:
  common: [ነው, ላይ, እና, ውስጥ, ወደ, ጋር, ነበር, ግን, ይህ, ጊዜ, ደግሞ, ሲሆን, ወይም]
  add: [
    እና, ነው, ናቸው, ነበር, ነበሩ, ናት, ላይ, ውስጥ, ወደ, ጋር, ግን, ወይም, ይህ, ይህን, ይህም, ይህንን, ያ, እነዚህ, በዚህ, ከዚህ, ለዚህ,
    የዚህ, እንደ, ስለ, እስከ, ደግሞ, ብቻ, ሁሉ, ሁሉም, አንድ, ሌላ, ሌሎች, ብዙ, በጣም, አሁን, ጊዜ, በኋላ, በፊት, መካከል, እንዲሁም, ነገር,
    ምን, ማን, እንዴት, ለምን, እኔ, እኛ, እሱ, እሷ, እነሱ, አለ, አሉ, ያለ, ያሉ, ያለው, ያሉት, ሲሆን, ሲሉ, ሲል, መሆኑን, እንደሆነ, የሆነ,
    የሆነው, ሆኖ, ይሆናል, አይደለም, የለም, ብለዋል, ብሎ, ተናግረዋል, ገልጸዋል, የሚል, ይችላል, እንጂ, ቢሆንም, ድረስ, በላይ, በኩል, ምክንያት,
    ማለት, ወቅት, ዘንድ, ብሏል, ተብሏል, ተብሎ, ምንም, በማለት, በሚል, በዚህም, ጨምሮ, ጀምሮ, ያህል, ብለው, ይላሉ, ከሆነ, የሆኑት, ያለውን,
    ያላቸው, ሆነ, ገልጿል, በተጨማሪም, የነበረው,
  ]

stemmer:
  prefixes: [የ, በ, ለ, ከ, እንደ, ስለ, ወደ]
  suffixes: [ዎች, ዎችን, ዎቹ, ዎቹን, ችን, ች, ቹ, ቹን, ውን, ው, ን, ም, ና]
  shortest: 3

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [ማጠቃለያ, አጠቃሎ]
  reference_headings: [ዋቢ መጻሕፍት, ማጣቀሻዎች]
  contents_headings: [ማውጫ]
  boilerplate_headings: [ምስጋና]
  caption_labels: [ሥዕል, ምስል, ሰንጠረዥ]
  credit_labels: [ምንጭ, ፎቶ]
  keyword_labels: [ቁልፍ ቃላት]
  meta_labels: [ቀን]
  chapter_labels: [ምዕራፍ, ክፍል]
  # Openings that lean on the sentence before.
  dangling: [እሱ, እሷ, እነሱ, ይህ, ነገር ግን, ሆኖም, ስለዚህ, በተጨማሪም]
