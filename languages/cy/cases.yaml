# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Agorodd Dr. Jones y bont newydd ddoe. |
    Mae'r bont yn croesi'r afon ac mae hi wedi costio mwy na'r disgwyl i'r cyngor.
same_stem:
  - [llyfr, llyfrau]
  - [croesi, croesi'r]
stop_words: [mae'r]
content_words: [afon]
