# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Digoret eo bet ar pont nevez gant an Ao. Morvan. |
    Ur pont hir eo hag a gas da greiz kêr evit an holl.
same_stem:
  - [levr, levrioù]
stop_words: [gant]
content_words: [pont]
