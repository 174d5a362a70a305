# The lists in this file are model-written, and unchecked by native speakers.
format: 2
code: ta
name: Tamil
aliases: [tam, தமிழ்]

words:
  letters: "\u0B82-\u0BEF"

sentences:
  abbreviations: [திரு., திருமதி., டாக்., ரூ., கி.பி., கி.மு., எ.கா.]
  # Words that carry a sentence on from a quotation.
  quotatives: [என்று, என்றார், என்ற, எனக், எனத்]

stop_words:
  common: [ஒரு, மற்றும், இந்த, என்று, இது, அல்லது, என்ற, அந்த, வேண்டும், அவர்]
  add: [
    என, உள்ள, மேலும், ஆனால், ஓர், அது, இவை, அவை, இதன், அதன், இதை, அதை, இதில், அதில், இதனால், அதனால்,
    நான், நாம், நாங்கள், நீ, நீங்கள், அவன், அவள், இவர், அவர்கள், அவரது, தனது, தன், தமது, என், எனது,
    என்பது, என்பதை, என்றும், எனவே, என்ன, ஏன், எப்படி, எந்த, யார், இங்கு, அங்கு, போது, பின்னர்,
    பிறகு, முன், வரை, முதல், மூலம், பற்றி, குறித்து, போன்ற, ஆகிய, ஆகும், உள்ளது, உள்ளன, உண்டு,
    இல்லை, இருந்து, இருந்த, இருந்தது, இருக்கும், கொண்டு, கொண்ட, பல, சில, மிக, மிகவும், எல்லா,
    மட்டும், தான், கூட,
  ]

stemmer:
  snowball: tamil

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [சுருக்கம், ஆய்வுச் சுருக்கம்]
  reference_headings: [மேற்கோள்கள், உசாத்துணை, வெளி இணைப்புகள்]
  contents_headings: [பொருளடக்கம், உள்ளடக்கம்]
  note_headings: [அடிக்குறிப்புகள்]
  boilerplate_headings: [நன்றியுரை]
  caption_labels: [படம், அட்டவணை]
  credit_labels: [ஆதாரம், படம்]
  keyword_labels: [திறவுச் சொற்கள்]
  meta_labels: [ஆசிரியர், தேதி]
  chapter_labels: [அத்தியாயம், பகுதி, இயல்]
  # Openings that lean on the sentence before.
  dangling: [அவர், அவள், அவர்கள், இது, அது, ஆனால், எனினும், எனவே, மேலும்]
