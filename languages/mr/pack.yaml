# The lists in this file are model-written, and unchecked by native speakers.
format: 2
code: mr
name: Marathi
aliases: [mar, मराठी]

words:
  letters: "\u0900-\u096F\u0972"

sentences:
  abbreviations: [
    डॉ., प्रा., श्री., सौ., कु., रु., उदा., स्व., इ.स., लि., जि., ता., पो., मु., मु.पो., रा., क्र.,
    नं., दि., मा., आ., खा., ॲड., अॅड., कि.मी., पृ., वि., स., श्रीम., कै., एम., एस., एन., एल., आर.,
    एच., एफ., आय.,
  ]
  # A vertical bar is often typed for the danda.
  tight_marks: ["|"]
  # Words that carry a sentence on from a quotation.
  quotatives: [असे, असं, असा]

stop_words:
  stopwordsiso: mr
  common: [आहे, आणि, या, व, हे, की, आहेत, तर, नाही, त्या, एक, हा, ही, होते, मात्र, किंवा]
  add: [
    करण्यात, करण्याचा, यांनी, त्यांनी, त्यांच्या, यांच्या, त्यांना, सांगितले, आपण, आम्ही, मध्ये,
    साठी, नंतर, पाहिजे, कोणत्याही,
  ]
  keep: [काम, कोटी, पाटील, माहिती, लाख, हजार]

stemmer:
  suffixes: [
    ांच्या, ांमध्ये, ामध्ये, ांसाठी, ासाठी, ाच्या, मध्ये, साठी, च्या, ांचा, ांची, ांचे, ांना, ांनी,
    ातील, ाचा, ाची, ाचे, ाला, ाने, ावर, ात, चा, ची, चे, ला, ने, ना, नी, वर, ां, ा, ी, े,
  ]
  shortest: 2

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [सारांश, गोषवारा]
  reference_headings: [संदर्भ, संदर्भसूची]
  contents_headings: [अनुक्रमणिका]
  note_headings: [तळटीपा]
  boilerplate_headings: [आभार]
  caption_labels: [आकृती, तक्ता, चित्र]
  credit_labels: [स्रोत, फोटो]
  meta_labels: [लेखक, दिनांक]
  boilerplate_phrases: [सर्व हक्क राखीव]
  chapter_labels: [प्रकरण, भाग, परिशिष्ट]
  # Openings that lean on the sentence before.
  dangling: [तो, ती, ते, त्यांनी, हे, पण, परंतु, मात्र, आणि, त्यामुळे, तसेच]
