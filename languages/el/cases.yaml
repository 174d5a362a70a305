# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Ο κ. Νικολάου άνοιξε τη νέα γέφυρα. |
    Είναι η μεγαλύτερη της χώρας; |
    Ναι, και θα μείνει ανοιχτή για τα λεωφορεία από το πρωί.
same_stem:
  - [γέφυρα, γέφυρας, ΓΕΦΥΡΑ]
  - [ἐλευθερία, ελευθερία]
stop_words: [της, τῆς]
content_words: [γέφυρα]
