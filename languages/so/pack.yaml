# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: so
name: Somali
aliases: [som, soomaali, af soomaali]

words:
  letters: a-z

sentences:
  abbreviations: [Dr., Prof., Md., Sh.]
  final_abbreviations: [iwm.]

stop_words:
  stopwordsiso: so
  common: [oo, ka, ay, ku, iyo, u, ee, in, ayaa, uu, la, soo, ah, waa]
  add: [
    ama, lagu, ugu, aan, waxaa, waxay, wuxuu, waxa, waxaana, inay, isaga, iyada, iyaga, aniga,
    adiga, anaga, kan, tan, kuwa, kuwaas, taas, kaas, sida, sidoo, ayey, baa, buu, bay, laga, loo,
    ula, kala, kasta, walba, mid, leh, yahay, tahay, yihiin, ahaa, ahayd, ahaan, jira, haddii,
    hadda, kadib, hor, dib, ma, mar, wax, wixii, sheegay, yiri,
  ]
  keep: [albaabkii]

stemmer:
  suffixes: [
    yaasha, ooyinka, ooyin, yada, aha, ada, iga, kii, tii, dii, gii, hii, ka, ta, da, ga, ha, ku,
    tu, du, gu,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [isaga, iyada, iyaga, laakiin, balse, sidaas darteed, sidoo kale]
