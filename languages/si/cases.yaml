# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    නව පාලම ඊයේ නගරයේ විවෘත කරන ලදී. |
    එය රටේ දිගම පාලම වන අතර ජනතාව සතුටින් සිටිති.
same_stem:
  - [නගරයේ, නගරයට]
stop_words: [සහ]
content_words: [නගරයේ]
