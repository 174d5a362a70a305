# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    افتتح د. سمير الجسر الجديد في المدينة. |
    هل هو أطول من الجسر القديم الذي على النهر؟ |
    نعم، هذا ما قاله المهندس.
  - وصل القطار إلى المحطة.|نزل الركاب منه.
same_stem:
  - [الكتاب, كتاب, كِتَاب]
stop_words: [في]
content_words: [قوة]
