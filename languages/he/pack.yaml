# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: he
name: Hebrew
aliases: [heb, iw, עברית]

words:
  letters: א-ת׳״
  # Vowel points.
  ignore: "\u05B0\u05B1\u05B2\u05B3\u05B4\u05B5\u05B6\u05B7\u05B8\u05B9\u05BB\u05BC\u05C1\u05C2"

stop_words:
  stopwordsiso: he
  common: [של, את, על, לא, הוא, עם, כי, זה, גם, כל, או, היא, אם, בין, היה, יותר, אבל]

stemmer:
  prefixes: [וכש, וה, וב, ול, ומ, שה, שב, של, מה, כש, ה, ו, ב, ל]
  suffixes: [יהם, יות, ים, ות, ית, ה, ת, י]

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [תקציר, תקציר מנהלים, תמצית]
  reference_headings: [מקורות, ביבליוגרפיה, רשימת מקורות, קישורים חיצוניים, לקריאה נוספת, ראו גם]
  contents_headings: [תוכן עניינים, תוכן העניינים]
  note_headings: [הערות, הערות שוליים]
  boilerplate_headings: [תודות]
  caption_labels: [איור, טבלה, תרשים, לוח, תמונה]
  credit_labels: [מקור, צילום]
  keyword_labels: [מילות מפתח]
  meta_labels: [מחבר, תאריך, פורסם, עודכן]
  bylines: [מאת]
  boilerplate_phrases: [כל הזכויות שמורות]
  chapter_labels: [פרק, חלק, סעיף, נספח]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [לא, אין, אינו, אינה]
  conditions: [אם]
  # Openings that lean on the sentence before.
  dangling: [הוא, היא, הם, הן, זה, זאת, אבל, אך, אולם, לכן, גם, בנוסף]
