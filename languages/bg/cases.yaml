# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Проф. Иванов откри новия мост на реката. |
    Той е най-дългият в страната и ще се ползва от хиляди хора, които живеят там.
same_stem:
  - [мост, мостът, мостове]
stop_words: [на]
content_words: [живот]
