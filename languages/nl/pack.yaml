# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: nl
name: Dutch
aliases: [nld, dut, nederlands, flemish, vlaams]

words:
  letters: a-záäèéêëíïóöúü

sentences:
  abbreviations: [
    dhr., mevr., mw., dr., drs., prof., mr., ir., ing., bijv., bv., o.a., d.w.z., m.b.t., i.p.v.,
    t.o.v., ca., nr., blz., resp., incl., excl., zgn., St., tel.,
  ]
  final_abbreviations: [enz., etc., e.d., e.a., v.Chr., n.Chr., B.V., N.V., jl., mln., mld.]
  number_abbreviations: [art., fig.]

stop_words:
  stopwordsiso: nl
  common: [
    de, van, het, een, en, in, is, dat, op, te, zijn, voor, met, die, niet, aan, er, om, ook, of,
  ]
  keep: [vrij, gelijk]

stemmer:
  snowball: dutch

lists:
  dangling: [hij, zij, ze, dit, deze, maar, en, dus, daarom, bovendien, toch, ook]
  connectives: [maar, en, of, dus, daarom, bovendien, toch]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Samenvatting, Managementsamenvatting, In het kort]
  reference_headings: [
    Literatuur, Literatuurlijst, Bronnen, Referenties, Bibliografie, Externe links, Zie ook,
  ]
  contents_headings: [Inhoud, Inhoudsopgave]
  note_headings: [Noten, Voetnoten]
  boilerplate_headings: [Dankwoord, Colofon, Over de auteur]
  caption_labels: [Figuur, Tabel, Afbeelding, Grafiek]
  credit_labels: [Bron, Foto, Beeld]
  keyword_labels: [Trefwoorden, Sleutelwoorden]
  meta_labels: [Auteur, Datum, Gepubliceerd, Bijgewerkt, Van, Aan, Onderwerp, Aanwezig, Lees ook]
  bylines: [Door, Geschreven door]
  boilerplate_phrases: [alle rechten voorbehouden, wij gebruiken cookies, bericht abusievelijk]
  chapter_labels: [Hoofdstuk, Deel, Artikel, Bijlage]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [niet, nooit, geen]
  conditions: [indien, tenzij, mits]
  qualifiers: [vermoedelijk, vermeende, ten onrechte, bijna, voormalig, voormalige]
