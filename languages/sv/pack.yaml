format: 1
code: sv
name: Swedish
aliases: [swe, svenska]

sentences:
  abbreviations: [
    t.ex., bl.a., s.k., d.v.s., dvs., fr.o.m., t.o.m., p.g.a., pga., f.d., i.o.m., m.a.o., ca.,
    jfr., resp., inkl., exkl., enl., ang., ev., kl., nr., dr., prof., tf., sid., tel., ordf., ex.,
  ]
  final_abbreviations: [
    osv., o.s.v., etc., m.m., m.fl., o.dyl., e.dyl., f.Kr., e.Kr., kr., mkr., milj., st., kap.,
    prop., bet., skr., dir., avd., forts., uppl., jan., febr., feb., apr., aug., sept., sep., okt.,
    nov., dec.,
  ]
  number_abbreviations: [art., fig., tab., mom.]

stop_words:
  stopwordsiso: sv
  add: [t.ex, bl.a, s.k, dvs, osv, m.m, m.fl, hos, samt, både, än, cirka, kring, trots, medan]
  keep: [
    beslut, beslutat, beslutit, bäst, bättre, enkel, enkelt, enkla, fin, god, goda, godare, godast,
    hög, höger, högre, högst, likställd, likställda, lätt, lättare, lättast, långsam, långsammare,
    långsammast, långsamt, nummer, nödvändig, nödvändiga, nödvändigt, rätt, störst, större, sämre,
    sämst, ursäkt, viktig, viktigare, viktigast, viktigt, vänster, vänstra, värre,
  ]

stemmer:
  snowball: swedish

lists:
  # Openings that lean on the sentence before. "Det", "den" and "de" are articles and dummy
  # subjects too often to be listed alone.
  dangling: [
    han, hon, hen, hans, hennes, deras, dess, honom, henne, dem, detta, denna, denne, dessa,
    den här, det här, de här, de är, de har, de var, de hade, de ska, det säger, det sade, sådana,
    sådant, båda, men, och, eller, så, dock, därför, dessutom, däremot, därmed, därefter, ändå,
    alltså, också, även, samtidigt, sedan, då, där, istället, i stället, trots det, å andra sidan,
    till exempel,
  ]
  # Openings that `--join-connectives` ties to the sentence before.
  connectives: [men, och, eller, så, dock, fast, därför, dessutom, däremot, ändå, alltså]
