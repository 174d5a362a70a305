# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Нови мост је 5. маја отворио проф. Јовановић. |
    То је најдужи мост у земљи и на њему се не плаћа путарина.
same_stem:
  - [књига, књиге, knjiga]
stop_words: [је]
content_words: [мост]
