# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Яңа күпер кичә шәһәрдә ачылды. |
    Бу илнең иң озын күпере һәм ул барысы өчен дә бушлай.
same_stem:
  - [күпер, күпернең]
stop_words: [һәм]
content_words: [шәһәрдә]
