# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: is
name: Icelandic
aliases: [isl, ice, íslenska]

words:
  letters: a-záðéíóúýþæö

sentences:
  abbreviations: [
    t.d., þ.e., þ.e.a.s., m.a., u.þ.b., a.m.k., skv., sbr., dr., sr., hr., próf., nr., bls., kl.,
    þ.á.m., ca., frk.,
  ]
  final_abbreviations: [
    o.s.frv., o.fl., o.þ.h., kr., hf., ehf., f.Kr., e.Kr., millj., gr., mgr., jan., feb., sept.,
    okt., nóv., des.,
  ]
  ordinals: true

stop_words:
  common: [
    og, að, í, á, er, sem, til, um, við, með, það, ekki, en, var, af, fyrir, hann, því, eða, hefur,
  ]
  add: [
    ég, þú, hún, þið, þeir, þær, þau, mér, mig, sér, sig, honum, henni, hans, hennar, þeim, þeirra,
    okkur, okkar, þess, þetta, þessi, þessu, þessa, þessum, þann, sá, sú, þá, þar, hér, nú, svo,
    þegar, ef, eins, einnig, líka, þó, enn, bara, mjög, frá, eftir, úr, yfir, undir, milli, hjá, án,
    vegna, gegn, upp, út, inn, fram, eru, voru, vera, verið, verður, verði, varð, sé, séu, væri,
    hafa, hafi, hafði, höfðu, hefði, mun, munu, skal, má, getur, geta, segir, sagði, hvað, hver,
    hvernig, hvort, allt, allir, alla, öllum, sinn, sína, sínum, sitt, sinni, einn, ein, eitt,
    hafið, né, heldur,
  ]

stemmer:
  suffixes: [
    arinnar, urinnar, arnir, irnir, urnar, arnar, irnar, urinn, innar, unnar, unum, anna, inum,
    inni, unni, inn, ins, ina, inu, una, ana, num, ið, in, ar, ir, ur, um, a, i, u, s,
  ]

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Útdráttur, Ágrip, Samantekt]
  reference_headings: [Heimildir, Heimildaskrá, Tilvísanir]
  contents_headings: [Efnisyfirlit]
  note_headings: [Neðanmálsgreinar]
  boilerplate_headings: [Þakkir]
  caption_labels: [Mynd, Tafla]
  credit_labels: [Heimild, Ljósmynd]
  keyword_labels: [Lykilorð, Efnisorð]
  meta_labels: [Höfundur, Dagsetning]
  bylines: [Eftir]
  boilerplate_phrases: [allur réttur áskilinn]
  chapter_labels: [Kafli, Hluti, Viðauki]
  # Openings that lean on the sentence before.
  dangling: [hann, hún, þeir, þær, þau, þetta, en, og, þó, því, einnig]
