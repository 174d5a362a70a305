# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: la
name: Latin
aliases: [lat, latina]

words:
  letters: a-zæœë
  # Marks of vowel length.
  ignore: "\u0304\u0306"

sentences:
  abbreviations: [Cn., Sex., Ti., Sp., Ser., App., cf., e.g., i.e.]
  final_abbreviations: [etc., Kal., Id.]

stop_words:
  stopwordsiso: la
  common: [
    et, in, est, non, ad, ut, cum, quod, qui, sed, quae, ex, de, a, esse, ab, aut, si, per, atque,
    vel,
  ]
  add: [
    is, ea, id, eius, eorum, earum, eum, eam, eos, eas, eo, ei, iis, ille, illa, illud, ipse, ipsa,
    se, sibi, suus, sua, suum, suis, suae, sui, ego, tu, nos, vos, enim, nam, igitur, ergo, quia,
    quoque, tam, tum, iam, inter, post, ante, pro, sine, sub, apud, sit, sint, fuit, esset, cuius,
    cui, quem, quid, neve, nisi, sive, omnis, omnes, omnia, omnibus,
  ]
  keep: [res, rem, rebus]

stemmer:
  suffixes: [
    ibusque, orum, arum, ibus, erunt, antur, entur, untur, atur, etur, itur, que, ius, ium, ant,
    ent, unt, are, ere, ire, ae, am, as, em, es, is, os, um, us, at, et, it, ia, a, e, i, o, u,
  ]

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Summarium]
  reference_headings: [Bibliographia, Fontes]
  contents_headings: [Index, Index capitum]
  note_headings: [Notae]
  caption_labels: [Figura, Tabula]
  meta_labels: [Auctor]
  chapter_labels: [Caput, Capitulum, Liber, Pars]
  # Openings that lean on the sentence before.
  dangling: [is, ea, id, ille, hic, sed, et, at, tamen, itaque, ergo]
