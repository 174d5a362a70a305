# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: hi
name: Hindi
aliases: [hin, हिन्दी, हिंदी]

words:
  letters: "\u0900-\u0932\u0935-\u096F"

sentences:
  # Latin initials, as they are spelt.
  abbreviations: [
    डॉ., डा., प्रो., पं., श्री., रु., मि., स्व., कु., ए., बी., सी., डी., एफ., एच., आई., जे., के.,
    एल., एम., एन., ओ., पी., आर., एस., टी., यू., वी., प्रा., लि., जि., पो., मो., ता., तह., सं., नं.,
    क्र., पृ., कि.मी., कि.ग्रा., उ.प्र., म.प्र., इं., एड., ले., जन., सु.श्री., मा., चौ., मु., वि.,
    डब्ल्यू., एक्स., वाई., जेड., क्यू.,
  ]
  final_abbreviations: [ई., ई.पू.]
  # A vertical bar is often typed for the danda.
  tight_marks: ["|"]

stop_words:
  stopwordsiso: hi
  common: [के, में, की, है, और, से, को, का, ने, पर, कि, हैं, यह, भी, एक, लिए, नहीं, इस, किया, या]
  keep: [वर्ग, घर]

stemmer:
  snowball: hindi

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [सारांश, सार, शोध सार, कार्यकारी सारांश]
  reference_headings: [
    संदर्भ, सन्दर्भ, संदर्भ सूची, संदर्भ ग्रंथ सूची, ग्रंथ सूची, बाहरी कड़ियाँ, इन्हें भी देखें,
  ]
  contents_headings: [विषय सूची, विषय-सूची, अनुक्रमणिका]
  note_headings: [टिप्पणियाँ]
  boilerplate_headings: [आभार]
  caption_labels: [चित्र, तालिका, सारणी]
  credit_labels: [स्रोत, फोटो]
  keyword_labels: [मुख्य शब्द, बीज शब्द]
  meta_labels: [लेखक, दिनांक, प्रकाशित, ये भी पढ़ें]
  boilerplate_phrases: [सर्वाधिकार सुरक्षित]
  chapter_labels: [अध्याय, भाग, खंड, परिशिष्ट]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [नहीं, न]
  conditions: [अगर, यदि]
  # Openings that lean on the sentence before.
  dangling: [
    वह, वे, उसने, उन्होंने, उनका, उसका, यह, लेकिन, मगर, परंतु, और, हालांकि, इसलिए, इसके अलावा,
  ]
