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
