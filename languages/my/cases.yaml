# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    တံတားအသစ်ကို မနေ့က ဖွင့်လှစ်ခဲ့သည်။ |
    မြို့ရှိ လူများသည်၊ ကလေးများနှင့်အတူ ပျော်ရွှင်ကြသည်။
stop_words: [သည်]
content_words: [တံတား]
