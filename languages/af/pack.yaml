# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: af
name: Afrikaans
aliases: [afr]

words:
  letters: a-záäèéêëíîïóôöúûüýŉ

sentences:
  abbreviations: [
    mnr., mev., mej., dr., prof., ds., adv., bv., bl., d.w.s., o.a., m.b.t., t.o.v., nl., nr.,
  ]
  final_abbreviations: [ens., e.a., v.C., n.C., Bpk.]

stop_words:
  stopwordsiso: af
  common: [
    die, van, en, in, is, het, nie, te, wat, om, op, vir, met, dat, word, sy, as, aan, sal, of,
  ]
  add: [
    aan, al, alle, ander, asook, baie, deur, dan, daardie, dus, elke, enige, geen, hierdie, hoe,
    hul, jul, julle, meer, moet, mag, net, nog, nou, ook, oor, omdat, onder, sê, sedert, self,
    sonder, sou, teen, tot, tussen, u, volgens, voor, waar, wanneer, want, wees, weer, wel, wie,
    wil,
  ]
  keep: [dag]

stemmer:
  suffixes: [tjies, tjie, hede, heid, ings, inge, ing, ers, er, de, te, e, s]

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Opsomming, Samevatting]
  reference_headings: [Verwysings, Bronne, Bronnelys, Bibliografie]
  contents_headings: [Inhoud, Inhoudsopgawe]
  note_headings: [Voetnote, Aantekeninge]
  boilerplate_headings: [Erkennings, Bedankings]
  caption_labels: [Figuur, Tabel]
  credit_labels: [Bron, Foto]
  keyword_labels: [Sleutelwoorde, Trefwoorde]
  meta_labels: [Outeur, Datum]
  bylines: [Deur]
  boilerplate_phrases: [alle regte voorbehou]
  chapter_labels: [Hoofstuk, Deel, Bylae]
  # Openings that lean on the sentence before.
  dangling: [hy, sy, hulle, dit, maar, en, egter, daarom, ook]
