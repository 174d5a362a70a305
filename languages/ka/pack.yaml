# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: ka
name: Georgian
aliases: [kat, geo, ქართული]

words:
  letters: აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ

sentences:
  abbreviations: [მაგ., პროფ., ე.წ., ე.ი., ქ., წმ., სოფ., დაახლ., იხ.]
  capitals: false

stop_words:
  common: [და, რომ, არ, ის, რომელიც, მან, ეს, განაცხადა, იყო, შემდეგ, მე, ამ]
  add: [
    მაგრამ, რაც, არის, თუ, მისი, თქვა, როდესაც, როგორც, მათ, მას, ერთი, ჩვენ, უნდა, ს, ასევე, მის,
    ისინი, ძალიან, იმ, იქნება, სხვა, კიდევ, მათი, ან, უფრო, რადგან, არა, შესახებ, მიერ, ამბობს, კი,
    იგი, სადაც, ვერ, თავისი, რამდენიმე, ერთ, წელს, ჩემი, განმავლობაში, ახლა, დროს, რათა, თქვენ,
    დიდი, თავის, ყველა, შეიძლება, მხოლოდ, ყველაზე, ჩვენი, აქვს, უკვე, გამო, წინ, მეტი, როგორ,
    დაამატა, ვინც, ჯერ, კვლავ, თუმცა, პირველი, არიან, გახდა, ბოლო, ჩემს, ვარ, ხოლო, მაშინ, იყოს,
    ვფიქრობ, თავი, შეუძლია, ასე, რაიმე, სწორედ, წინააღმდეგ, ში, თან, სანამ, მთელი, აქ, ვიდრე, არც,
    ჩვენს, გარეშე, ზოგიერთი, უამრავი, ქვეშ, არსებობს, ისევე, მითხრა, უკან, ორივე, გარეთ, ამიტომ,
  ]

stemmer:
  suffixes: [
    ში, მა, ზე, ას, თვის, ები, მ, სთვის, ისთვის, თან, დან, თა, აც, სა, იდან, სთან, აზე, გან, ამ,
    ებში, აა, ებზე, სგან, ებმა, ისა, ობას,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [მაგრამ, თუმცა, და, ამიტომ, ასევე, ის, მან, ისინი, ეს]
  # What a headline may not drop.
  negations: [არ, ვერ, არა, არასდროს]
  conditions: [თუ]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [ანოტაცია, რეზიუმე]
  reference_headings: [ლიტერატურა, ბიბლიოგრაფია]
  contents_headings: [სარჩევი]
  caption_labels: [სურათი, ცხრილი]
  credit_labels: [წყარო, ფოტო]
  keyword_labels: [საკვანძო სიტყვები]
  chapter_labels: [თავი, მუხლი]
