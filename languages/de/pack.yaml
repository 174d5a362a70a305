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
