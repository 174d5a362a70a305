# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Ođđa šaldi rahppui miessemánu 5. beaivve. |
    Dat lea guhkki ja olbmot leat ilus, go sii eai dárbbaš šat fatnasa.
same_stem:
  - [skuvla, skuvlas, skuvlain]
stop_words: [ahte]
content_words: [šaldi]
