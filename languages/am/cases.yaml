# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - አዲሱ ድልድይ በወንዙ ላይ ተሠርቷል። | ድልድዩ ረጅም ነው እና ወደ ከተማው ይወስዳል። | ሥራው መቼ ተጀመረ?
same_stem:
  - [ከተማ, የከተማ, በከተማ]
  - [ሠራ, ሰራ]
stop_words: [ነው]
content_words: [ድልድይ]
