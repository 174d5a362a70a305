# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: fa
name: Persian
aliases: [fas, per, pes, prs, farsi, فارسی]

words:
  letters: ءآأؤئابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهۀةیيكى
  ignore: "\u064B\u064C\u064D\u064E\u064F\u0650\u0651\u0652\u0640"
  replace: {ي: ی, ى: ی, ك: ک}

stop_words:
  stopwordsiso: fa
  common: [و, در, به, از, که, این, را, با, است, برای, آن, یک, خود, تا, بر, هم, یا, شده, هر]
  keep: [مردم, زمان, بزرگ, جدید, خدمات, امور, جریان, زمینه, نگاه, شدید, ویژه]

stemmer:
  snowball: persian

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [چکیده, خلاصه, خلاصه مدیریتی]
  reference_headings: [منابع, مراجع, فهرست منابع, کتابنامه, پیوند به بیرون]
  contents_headings: [فهرست, فهرست مطالب]
  note_headings: [پانویس, "یادداشت‌ها"]
  boilerplate_headings: [سپاسگزاری, تشکر و قدردانی]
  caption_labels: [شکل, جدول, نمودار, تصویر]
  credit_labels: [منبع, عکس]
  keyword_labels: ["کلیدواژه‌ها", واژگان کلیدی, کلمات کلیدی, "واژه‌های کلیدی"]
  meta_labels: [نویسنده, تاریخ, تاریخ انتشار, تاریخ دریافت, تاریخ پذیرش]
  boilerplate_phrases: [تمامی حقوق محفوظ است]
  chapter_labels: [فصل, بخش, ماده, پیوست]
  # Openings that lean on the sentence before.
  dangling: [او, وی, آنها, این, اما, ولی, و, بنابراین, همچنین]
