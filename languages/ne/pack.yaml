# The lists in this file are model-written, and unchecked by native speakers.
format: 2
code: ne
name: Nepali
aliases: [nep, npi, नेपाली]

words:
  letters: "\u0900-\u0932\u0935-\u096F"

sentences:
  abbreviations: [डा., प्रा., रु., नं., वि.सं., लि., प्रा.लि., जि., गा.पा., न.पा., कि.मी.]
  # A vertical bar is often typed for the danda.
  tight_marks: ["|"]
  # Words that carry a sentence on from a quotation.
  quotatives: [भन्दै, भनेर, भनी]

stop_words:
  common: [र, छ, पनि, हो, छन्, यो, भएको, गर्न, लागि, भने, तथा, वा, गरेको, थियो, एक, नै, गर्ने, हुने]
  add: [
    म, हामी, तिमी, तपाईं, ऊ, उनी, उनले, उनको, उहाँ, त्यो, यी, ती, यस, त्यस, यसको, यसले, आफ्नो, मेरो,
    हाम्रो, को, का, की, ले, लाई, मा, बाट, सँग, तर, अनि, कि, त, न, छैन, थिए, हुन्, हुन्छ, हुनेछ, भयो,
    भए, भन्ने, गरी, गरे, गरेका, गर्दै, रहेको, सबै, कुनै, केही, धेरै, अब, अहिले, के, किन, कसरी, जुन,
    जब, यदि, अनुसार, भन्दा, मात्र, बताए,
  ]

stemmer:
  snowball: nepali

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [सारांश, लेखसार]
  reference_headings: [सन्दर्भ सामग्री, सन्दर्भ सूची]
  contents_headings: [विषयसूची, विषय सूची]
  boilerplate_headings: [कृतज्ञता]
  caption_labels: [चित्र, तालिका]
  credit_labels: [स्रोत, तस्बिर]
  keyword_labels: [शब्दकुञ्जी]
  meta_labels: [लेखक, मिति, प्रकाशित]
  boilerplate_phrases: [सर्वाधिकार सुरक्षित]
  chapter_labels: [अध्याय, परिच्छेद, भाग]
  # Openings that lean on the sentence before.
  dangling: [उनी, उनले, उहाँ, यो, त्यो, तर, र, त्यसैले, साथै]
