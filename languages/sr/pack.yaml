# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: sr
name: Serbian
aliases: [srp, српски, srpski]

words:
  letters: абвгдђежзијклљмнњопрстћуфхцчџшa-zčćđšž

sentences:
  abbreviations: [
    нпр., тј., тзв., проф., др., ул., бр., стр., чл., св., npr., tj., tzv., prof., dr., ul., br.,
    str., čl., sv.,
  ]
  final_abbreviations: [итд., сл., год., itd., sl., god.]
  ordinals: true

stop_words:
  # Both scripts are in use, and the stemmer gives Latin stems for either.
  common: [
    и, је, у, да, се, на, за, су, од, са, не, који, или, i, je, u, da, se, na, za, su, od, sa, ne,
    koji, ili,
  ]
  add: [
    svako, niko, ko, šta, takođe, tokom, uvek, dve, ovde, а, о, из, до, по, као, што, шта, ће, би,
    али, па, то, тај, та, те, ово, овај, ова, он, она, они, оно, ја, ти, ми, ви, га, му, их, им,
    његов, њен, њихов, свој, своје, своју, која, које, којих, коме, ко, где, када, како, јер, ако,
    док, већ, још, само, све, сви, свако, нико, био, била, било, били, бити, биће, сам, си, смо,
    сте, није, нису, има, може, мора, према, после, пре, због, између, без, код, кроз, током,
    такође, ни, нити, a, o, iz, do, po, kao, što, će, bi, ali, pa, to, taj, ta, te, ovo, ovaj, ova,
    on, ona, oni, ono, ja, ti, mi, vi, ga, mu, ih, im, njegov, njen, njihov, svoj, svoje, svoju,
    koja, koje, kojih, kome, gde, kada, kako, jer, ako, dok, već, još, samo, sve, svi, bio, bila,
    bilo, bili, biti, biće, sam, si, smo, ste, nije, nisu, ima, može, mora, prema, posle, pre, zbog,
    između, bez, kod, kroz, ni, niti,
  ]

stemmer:
  snowball: serbian

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Сажетак, Апстракт, Резиме, Sažetak, Apstrakt, Rezime]
  reference_headings: [Литература, Извори, Референце, Literatura, Izvori]
  contents_headings: [Садржај, Sadržaj]
  note_headings: [Напомене, Napomene]
  boilerplate_headings: [Захвалница, Zahvalnica]
  caption_labels: [Слика, Табела, Графикон, Slika, Tabela, Grafikon]
  credit_labels: [Извор, Фото, Izvor, Foto]
  keyword_labels: [Кључне речи, Ključne reči]
  meta_labels: [Аутор, Датум, Autor, Datum]
  boilerplate_phrases: [сва права задржана, sva prava zadržana]
  chapter_labels: [Поглавље, Глава, Део, Члан, Poglavlje, Glava, Deo, Član]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [не, није, нису, неће, ne, nije, nisu, neće]
  conditions: [ако, ako]
  # Openings that lean on the sentence before.
  dangling: [
    он, она, они, то, али, и, међутим, зато, такође, on, ona, oni, to, ali, i, međutim, zato,
    takođe,
  ]
