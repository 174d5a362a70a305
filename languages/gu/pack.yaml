# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: gu
name: Gujarati
aliases: [guj, ગુજરાતી]

words:
  letters: "\u0A80-\u0AEF"

sentences:
  abbreviations: [ડૉ., ડો., પ્રો., રૂ., તા., સ્વ., ઈ.સ.]

stop_words:
  stopwordsiso: gu
  common: [છે, અને, કે, આ, પણ, માટે, એક, તે, જ, પર, એ, હતી, હતો, નથી, સાથે, તો, કોઈ]

stemmer:
  suffixes: [
    ઓમાંથી, માંથી, ોમાં, ઓમાં, ઓની, ઓના, ઓને, ઓનો, ોની, ોના, ોને, ોનો, માં, નું, નાં, ની, ના, ને,
    નો, થી, ઓ, ું, ો, ી, ા, ે,
  ]
  shortest: 2

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [સારાંશ]
  reference_headings: [સંદર્ભ, સંદર્ભો, સંદર્ભસૂચિ]
  contents_headings: [અનુક્રમણિકા]
  boilerplate_headings: [આભાર]
  caption_labels: [આકૃતિ, કોષ્ટક]
  credit_labels: [સ્રોત, તસવીર]
  meta_labels: [લેખક, તારીખ]
  chapter_labels: [પ્રકરણ, ભાગ]
  # Openings that lean on the sentence before.
  dangling: [તે, તેઓ, તેમણે, આ, પરંતુ, પણ, અને, જોકે, તેથી]
