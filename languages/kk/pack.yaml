# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: kk
name: Kazakh
aliases: [kaz, қазақша]

words:
  letters: абвгдежзийклмнопрстуфхцчшщыьэюяіғқңүұһәө

sentences:
  abbreviations: [проф., көш., обл.]

stop_words:
  common: [және, ол, мен, деп, үшін, бұл, оның, деді, туралы, да, бірақ, кейін]
  add: [
    бір, осы, болған, бар, біз, мүмкін, болды, болып, олар, айтты, өз, емес, өткен, басқа, еді,
    менің, пен, де, дейін, оны, жатқан, себебі, немесе, сияқты, ал, көп, кезде, жоқ, соңғы, қарсы,
    сондай, ақ, жыл, алған, ең, арқылы, оған, егер, жатыр, керек, қалай, қатысты, кезінде, бұрын,
    өте, ие, қажет, барлық, келді, әлі, дейді, екенін, былай, ішінде, сол, не, біздің, қазір, түрде,
    соң, бірі, көптеген, маған, ғана, жерде, алайда, ешқашан, шығып, тек, бері, пайда, сәйкес,
    бүкіл, алып, берген, жылдан, сіз, ма, онда, тіпті, өзіне, бірге, орнына, дегенмен, мені, атап,
    сондықтан,
  ]

stemmer:
  suffixes: [
    ды, ға, ді, да, ның, п, ге, де, ғы, мен, у, на, ған, нан, сы, нда, нің, дың, ты, м, гі, ына,
    лар, не, қа, дағы, нен, дің, дан, нде, ында, ны, іне, лық, ке, тың, сын, лардың, уға, ып, лер,
    тін, іп, ген, мін, тар, лері, ндағы, лған, та, дегі, сі, тің, сына, сында, йды, мын, сының,
    ындағы, ларды, уы, інен, дер, дығын, лары, ларын, мыз, ынан, лік, тер, шы, атын, міз, тарға,
    дік, ндегі, те, ша, ден, етін, лады, ларға, мді, сыз, сін, тік, ғанын, дардың, тан, тық, уге,
    ымыз, дар, дарға, ма,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [бірақ, алайда, және, сондықтан, ол, олар, оның, бұл]
  # What a headline may not drop.
  negations: [емес, жоқ]
  conditions: [егер]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Аңдатпа, Түйіндеме]
  reference_headings: [Әдебиеттер, Дереккөздер]
  contents_headings: [Мазмұны]
  caption_labels: [Сурет, Кесте]
  credit_labels: [Дереккөз, Фото]
  keyword_labels: [Түйін сөздер]
  chapter_labels: [Тарау]
