# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    ახალი ხიდი გუშინ გაიხსნა ქალაქში. |
    ის ქვეყანაში ყველაზე გრძელია. |
    რა ღირს გავლა?
same_stem:
  - [ქალაქი, ქალაქში]
stop_words: [და]
content_words: [გაიხსნა]
