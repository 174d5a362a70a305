# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: sv
name: Swedish
aliases: [swe, svenska]

words:
  letters: a-zåäöé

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
  common: [och, i, att, det, som, en, på, är, av, för, med, till, den, har, de, inte, om, ett]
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

  # Grammar, for headlines, topics and `--who`. docs/leuven.md says what each list does.
  articles: [en, ett]
  determiners: [en, ett, den, det, de, denna, detta, dessa, varje, någon, något, några]
  possessives: [
    min, mitt, mina, din, ditt, dina, sin, sitt, sina, vår, vårt, våra, hans, hennes, dess, deras,
  ]
  pronouns: [
    jag, du, han, hon, hen, vi, ni, de, det, den, man, mig, dig, sig, honom, henne, oss, dem,
  ]
  subject_pronouns: [jag, du, han, hon, hen, vi, ni, man]
  masculine: [han, hans, honom, herr, kung, prins]
  feminine: [hon, hennes, henne, fru, fröken, drottning, prinsessa, kronprinsessa]
  titles: [
    herr, fru, fröken, dr, doktor, professor, kung, drottning, prins, prinsessa, kronprinsessa,
    president, statsminister, statsministern, statsråd, statsrådet, minister, ministern, talman,
    ordförande, vd, direktör, biskop, general, kapten, landshövding, kommunalråd, ambassadör,
  ]
  name_suffixes: [jr, sr, d.y., d.ä.]
  auxiliaries: [
    är, var, vara, varit, blir, blev, bli, blivit, har, hade, ha, ska, skall, skulle, kan, kunde,
    kunna, vill, ville, måste, bör, borde, får, fick, kommer,
  ]
  modals: [ska, skall, skulle, kan, kunde, kunna, vill, ville, måste, bör, borde]
  negations: [inte, ej, icke, aldrig, ingen, inget, inga, knappast, varken, utan]
  qualifiers: [
    misstänkt, misstänkta, påstådd, påstådda, möjlig, möjligen, troligen, tidigare, förre, nästan,
    bara, endast, falsk, falska, vice, biträdande, mer, mindre, fler, färre, mest, första, andra,
    sista, största, bästa, igen,
  ]
  superlatives: [mest, minst, bästa, sämsta, största, minsta, högsta, lägsta, äldsta, första, enda]
  prepositions: [
    av, bakom, bland, bredvid, efter, enligt, framför, från, för, före, genom, hos, i, inför, inom,
    i stället för, kring, med, mellan, mot, om, på, på grund av, runt, sedan, till, trots, under,
    ur, utan, utanför, utom, via, vid, åt, än, över,
  ]
  binding_prepositions: [av, än, mellan]
  partners: [
    mellan och, både och, antingen eller, varken eller, från till, mer än, fler än, tvingar att,
    uppmanar att, hindrar från, anklagar för, misstänks för, jämför med, ersätter med,
  ]
  particles: [upp, ned, ner, ut, in, bort, fram, tillbaka, ihop, igång, kvar, fast]
  infinitive_markers: [att, för att]
  conjunctions: [och, eller, men, samt]
  subordinators: [
    att, efter att, eftersom, därför att, trots att, så att, när, om, innan, medan, sedan, då,
    tills, ifall, fastän, hur, varför, vad,
  ]
  conditions: [om, ifall]
  complementizers: [att, hur, varför, vad]
  relatives: [som, vilken, vilket, vilka, vars, där]
  adverbs: [
    också, även, redan, igen, nu, snart, ännu, ofta, alltid, nästan, mycket, så, här, dock, ju,
    bara, fortfarande, därför, dessutom, däremot, därmed, ändå, alltså, kanske, länge, hellre,
  ]
  adverb_endings: [ligen, vis]
  times: [
    måndag, måndags, tisdag, tisdags, onsdag, onsdags, torsdag, torsdags, fredag, fredags, lördag,
    lördags, söndag, söndags, måndagen, tisdagen, onsdagen, torsdagen, fredagen, lördagen, söndagen,
    januari, februari, mars, april, maj, juni, juli, augusti, september, oktober, november,
    december, dag, går, idag, igår, morgon, kväll, natt, vecka, veckan, månad, år, året,
  ]
  time_openers: [förra, nästa, denna]
  numbers: [
    två, tre, fyra, fem, sex, sju, åtta, nio, tio, elva, tolv, tjugo, trettio, fyrtio, femtio,
    hundra, tusen, miljon, miljoner, miljard, miljarder,
  ]
  fixed_phrases: [
    en del, ett par, ett antal, en tredjedel, en fjärdedel, en halv, en miljon, en miljard, ett år,
    en vecka, en månad, en dag, mer än, mindre än, fler än, i går, i dag,
  ]
  incomplete: [
    del, rätt, möjlighet, förslag, beslut, krav, uppdrag, brist, behov, svårt, redo, år, månader,
    veckor, dagar, timmar,
  ]
  placing_verbs: [lägga, lägger, lade, sätta, sätter, satte, jämför, anklagar, hindrar]
  speech_verbs: [
    säger, sade, sa, sagt, berättar, berättade, menar, menade, hävdar, hävdade, påstår, påstod,
    uppger, uppgav, svarar, svarade, frågar, frågade, tillägger, tillade, förklarar, förklarade,
    anser, ansåg, tycker, tyckte, tror, trodde, konstaterar, konstaterade, betonar, betonade,
    påpekar, påpekade, meddelar, meddelade, medger, medgav, varnar, varnade, skriver, enligt,
  ]
  past_endings: [ade, ades, erar, eras, erat, erats, tog, togs, gick, gjorde, förde, ställde, satte]
  past_forms: [
    gick, går, kom, tog, tar, gav, ger, gjorde, gör, såg, ser, stod, står, låg, ligger, satt,
    sitter, höll, håller, föll, faller, vann, vinner, dog, dör, slog, slår, drog, drar, lade, lades,
    lägger, sålde, säljer, köpte, köper, valde, väljer, finns, fanns, skrev, bröt, greps, krävde,
    kräver, föreslår, föreslog, beslöt, införs, inför, höjer, höjs, sänker, sänks, stänger, stängs,
  ]
  participles: [
    gått, kommit, tagit, gett, gjort, sett, stått, hållit, fallit, vunnit, slagit, dragit, lagt,
    sålt, köpt, valt, skrivit, fått, haft, vuxit, beslutat,
  ]
  verbs: [
    använda, arbeta, avgå, avslå, behöva, besluta, besöka, betala, bidra, bygga, börja, delta,
    drabba, driva, döma, ersätta, fatta, flytta, fortsätta, förbjuda, föreslå, förlora, försvinna,
    försöka, genomföra, granska, gripa, gälla, handla, hitta, hjälpa, hota, hända, höja, inleda,
    innebära, kosta, kräva, köpa, köra, leda, lova, lämna, minska, möta, nå, planera, presentera,
    påverka, räkna, rädda, rösta, sakna, samla, satsa, skada, skapa, skicka, sluta, släppa, spela,
    stanna, starta, stiga, stoppa, stärka, stödja, sälja, sänka, söka, träffa, tvinga, tänka, utreda,
    visa, välja, välkomna, vänta, växa, ändra, öka, öppna,
  ]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Sammanfattning, Sammandrag, Kort sammanfattning, I korthet]
  reference_headings: [
    Referenser, Källor, Källförteckning, Litteratur, Litteraturförteckning, Referenslista,
    Externa länkar, Se även,
  ]
  contents_headings: [Innehåll, Innehållsförteckning]
  note_headings: [Noter, Fotnoter]
  boilerplate_headings: [Tack, Finansiering, Om författaren, Upphovsrätt, Presskontakt]
  caption_labels: [Figur, Tabell, Bild, Diagram]
  credit_labels: [Källa, Foto, Bild, Illustration]
  keyword_labels: [Nyckelord]
  meta_labels: [
    Författare, Datum, Publicerad, Uppdaterad, Från, Till, Ämne, Närvarande, Telefon, E-post,
    Läs också, Läs mer,
  ]
  bylines: [Av, Text av, Skrivet av]
  boilerplate_phrases: [alla rättigheter förbehållna, vi använder kakor, vi använder cookies]
  chapter_labels: [Kapitel, Del, Avsnitt, Bilaga]
  # What a headline may not drop. docs/leuven.md says what each list does.
  denials: [förnekar, förnekade, vägrar, vägrade, nekar, nekade, avvisar, avvisade, dementerar]
  partitives: [av]
  # Openings that look dangling, but need no sentence before.
  standalone: [denna rapport, denna studie, denna artikel, denna uppsats]
  # Hesitations and small talk, which mark a spoken sentence as filler.
  fillers: [öh, eh, liksom, alltså, okej, mm, hej, tack]
