# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: ar
name: Arabic
aliases: [ara, arb, العربية]

words:
  letters: ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي
  # Short vowels and the stretching stroke.
  ignore: "\u064B\u064C\u064D\u064E\u064F\u0650\u0651\u0652\u0640"

sentences:
  abbreviations: [د., أ.د., ص.ب.]

stop_words:
  stopwordsiso: ar
  common: [
    في, من, على, أن, إلى, عن, التي, الذي, مع, ما, لا, أو, هذا, هذه, كان, بين, كل, ذلك, بعد, قد,
  ]
  add: [
    إلا, أنه, أنها, بأن, لأن, أيضا, أي, أحد, إحدى, تكون, وذلك, وهذا, وهذه, والتي, والذي, وعلى, وإن,
    وأن, فإن, فقد, لقد, ليس, ليست, كانوا, يتم, عليهم, لهم, منهم, ولكن, وكذلك, وبعد, ومع,
  ]
  keep: [
    أب, أخ, حار, زيارة, قوة, لقاء, للامم, لوكالة, برس, مليار, مليون, مايو, ايار, عين, صباح, مساء,
    نهاية, الذاتي, اعادة,
  ]

stemmer:
  snowball: arabic

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [ملخص, الملخص, مستخلص, المستخلص, ملخص البحث, ملخص تنفيذي, الملخص التنفيذي]
  reference_headings: [
    المراجع, مراجع, المصادر, مصادر, المصادر والمراجع, قائمة المراجع, وصلات خارجية, انظر أيضا,
  ]
  contents_headings: [المحتويات, الفهرس, فهرس المحتويات, جدول المحتويات]
  note_headings: [الهوامش, الحواشي]
  boilerplate_headings: [شكر وتقدير]
  caption_labels: [شكل, الشكل, جدول, الجدول, صورة]
  credit_labels: [المصدر, تصوير]
  keyword_labels: [الكلمات المفتاحية, كلمات مفتاحية, الكلمات الدالة]
  meta_labels: [المؤلف, الكاتب, التاريخ, تاريخ النشر, آخر تحديث, اقرأ أيضا]
  bylines: [بقلم, إعداد, تأليف, ترجمة]
  boilerplate_phrases: [جميع الحقوق محفوظة]
  chapter_labels: [الفصل, الباب, الجزء, المادة, الملحق]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [لا, لم, لن, ليس, ليست, ولا, ولم, ولن]
  conditions: [إذا, لو]
  # Openings that lean on the sentence before.
  dangling: [هو, هي, هم, هذا, هذه, ذلك, لكن, ولكن, لذلك, كما]
