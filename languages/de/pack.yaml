# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: de
name: German
aliases: [deu, ger, deutsch]

words:
  letters: a-zäöüßé

sentences:
  abbreviations: [
    z.B., d.h., u.a., bzw., ca., vgl., ggf., evtl., inkl., zzgl., bzgl., sog., Dr., Prof., Dipl.,
    Ing., Hr., Fr., St., Nr., Abs., Abb., Bd., Tel., geb., gest., bspw., z.T., v.a., i.d.R., lt.,
    gem., engl., lat., hl.,
  ]
  final_abbreviations: [
    usw., etc., Mio., Mrd., Jh., Chr., Str., ff., Co., e.V., Std., Min., Jan., Feb., Aug., Sept.,
    Okt., Nov., Dez.,
  ]
  number_abbreviations: [Art., Kap., Tab., max.]
  ordinals: true

stop_words:
  stopwordsiso: de
  common: [
    der, die, und, in, den, von, zu, das, mit, ist, des, sich, nicht, auf, für, im, ein, eine, dem,
    auch, oder,
  ]
  keep: [
    zeit, mensch, menschen, mann, ende, recht, rechte, rechten, teil, wissen, beispiel, gott, sache,
    ernst, suche, offen, ordnung, schluss, ehrlich, jahr, jahre, jahren, hoch, neue, neuen,
  ]

stemmer:
  snowball: german

lists:
  dangling: [
    er, sie, dies, diese, dieser, dieses, aber, und, doch, jedoch, deshalb, daher, außerdem,
    dennoch, dabei, damit, auch,
  ]
  connectives: [aber, und, oder, doch, jedoch, deshalb, daher, außerdem, dennoch]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [
    Zusammenfassung, Kurzfassung, Kurzzusammenfassung, Das Wichtigste in Kürze, Auf einen Blick,
    Management Summary, Executive Summary,
  ]
  reference_headings: [
    Literatur, Literaturverzeichnis, Quellen, Quellenverzeichnis, Bibliografie, Bibliographie,
    Einzelnachweise, Referenzen, Weblinks, Siehe auch,
  ]
  contents_headings: [Inhalt, Inhaltsverzeichnis, Abbildungsverzeichnis, Tabellenverzeichnis]
  note_headings: [Anmerkungen, Fußnoten, Endnoten]
  boilerplate_headings: [
    Danksagung, Impressum, Interessenkonflikt, Über den Autor, Über die Autorin, Haftungsausschluss,
    Lizenz, Abkürzungsverzeichnis,
  ]
  caption_labels: [Abbildung, Abb, Tabelle, Tab, Bild, Grafik, Schaubild]
  credit_labels: [Quelle, Quellen, Foto, Bild]
  keyword_labels: [Schlüsselwörter, Schlagwörter, Schlagworte, Stichwörter]
  meta_labels: [
    Autor, Autorin, Autoren, Datum, Stand, Veröffentlicht, Aktualisiert, Eingegangen, Angenommen,
    Von, An, Betreff, Anwesend, Telefon, Lesen Sie auch,
  ]
  bylines: [Von, Übersetzt von, Herausgegeben von]
  boilerplate_phrases: [
    alle Rechte vorbehalten, wir verwenden Cookies, nicht der richtige Adressat,
    irrtümlich erhalten haben, "Sitz der Gesellschaft:",
  ]
  chapter_labels: [Kapitel, Teil, Buch, Abschnitt, Artikel, Anhang, Anlage]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [nicht, nie, niemals, kein, keine, keinen, keinem, keiner, keines, weder, kaum]
  conditions: [wenn, falls, sofern]
  qualifiers: [
    angeblich, mutmaßlich, mutmaßliche, mutmaßlicher, mutmaßlichen, fälschlich, fälschlicherweise,
    fast, ehemalige, ehemaliger, ehemaligen,
  ]
  # Openings that look dangling, but need no sentence before.
  standalone: [diese Arbeit, diese Studie, dieser Bericht, dieser Artikel, dieser Beitrag]
  # Hesitations and small talk, which mark a spoken sentence as filler.
  fillers: [äh, ähm, hm, mhm, naja, halt, okay, hallo, danke, tschüss]
