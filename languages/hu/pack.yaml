# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: hu
name: Hungarian
aliases: [hun, magyar]

words:
  letters: a-záéíóöőúüű

sentences:
  abbreviations: [pl., ill., kb., ún., dr., prof., id., ifj., özv., vö., ld., tel., ford., szerk.]
  final_abbreviations: [
    stb., Kft., Zrt., Bt., Rt., sz., i.e., i.sz., jan., febr., márc., ápr., jún., júl., aug.,
    szept., okt., nov., dec.,
  ]
  ordinals: true

stop_words:
  stopwordsiso: hu
  common: [
    a, az, és, hogy, nem, is, egy, meg, volt, de, van, csak, már, vagy, el, mint, még, ez, minden,
  ]
  keep: [cikk, lehetőség]

stemmer:
  snowball: hungarian
