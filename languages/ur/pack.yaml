# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: ur
name: Urdu
aliases: [urd, اردو]

words:
  letters: ءآأؤئابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہۂۃھیےۓيكه
  ignore: "\u064B\u064E\u064F\u0650\u0651\u0652\u0640"
  replace: {ي: ی, ك: ک}

stop_words:
  common: [کے, میں, کی, ہے, اور, سے, کا, کو, نے, اس, کہ, پر, ہیں, یہ, بھی, کیا, نہیں, ایک, ان]
  # The list in stopwordsiso was garbled by a font conversion, so it is not used.
  add: [
    کے, کی, کا, کو, میں, سے, نے, پر, اور, ہے, ہیں, تھا, تھی, تھے, تھیں, کہ, یہ, وہ, اس, ان, بھی, ہی,
    تو, نہ, نہیں, ایک, کر, کیا, کیے, کئے, کرنے, کرنا, کرتے, کرتا, کرتی, کریں, کرے, ہو, ہوا, ہوئی,
    ہوئے, ہوتا, ہوتی, ہوتے, ہونے, ہوں, گا, گی, گے, گیا, گئی, گئے, جا, جاتا, جاتی, جاتے, جائے, جانے,
    رہا, رہی, رہے, دیا, دی, دیے, دے, لیے, لئے, لیا, لے, جو, جس, جن, جب, تب, اب, تک, یا, لیکن, مگر,
    اگر, کیونکہ, جبکہ, بلکہ, تاہم, اپنے, اپنی, اپنا, ہم, آپ, تم, مجھے, ہمیں, ہمارے, ہماری, میرے,
    میری, انھوں, انہوں, انھیں, انہیں, اسے, اسی, کوئی, کسی, کچھ, سب, ہر, بہت, زیادہ, ساتھ, بعد, پہلے,
    پھر, والے, والی, والا, سکتا, سکتی, سکتے, ایسے, ایسا, ایسی, یہاں, وہاں, جہاں, کیوں, کیسے, طرح,
    طرف, بارے, مطابق, کہا, کہنا, و, صرف,
  ]

stemmer:
  suffixes: [یوں, یاں, وں, یں, ات, ے, ی, ا, ہ]

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [خلاصہ, تلخیص]
  reference_headings: [حوالہ جات, کتابیات, مآخذ]
  contents_headings: [فہرست, فہرست مضامین]
  note_headings: [حواشی]
  boilerplate_headings: [اظہار تشکر]
  caption_labels: [شکل, جدول, تصویر]
  credit_labels: [ماخذ, فوٹو]
  keyword_labels: [کلیدی الفاظ]
  meta_labels: [مصنف, تحریر, تاریخ اشاعت]
  boilerplate_phrases: [جملہ حقوق محفوظ ہیں]
  chapter_labels: [باب, حصہ]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [نہیں, نہ]
  conditions: [اگر]
