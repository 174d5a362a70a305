# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Яңы күпер кисә ҡалала асылды. |
    Был илдең иң оҙон күпере һәм ул бөтәһе өсөн дә бушлай.
same_stem:
  - [күпер, күперҙең]
stop_words: [һәм]
content_words: [ҡалала]
