# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: sq
name: Albanian
aliases: [sqi, alb, als, shqip]

words:
  letters: a-zçë

sentences:
  abbreviations: [znj., z., p.sh., nr., rr., prof.]

stop_words:
  common: [të, e, në, një, dhe, për, i, se, që, me, është, nga]
  add: [
    më, do, u, nuk, së, ai, tha, ka, tij, duke, si, ishte, po, mund, shumë, por, prej, parë, kjo,
    gjatë, kur, shpreh, pasi, ta, pas, ajo, edhe, tyre, këtë, kishte, t'i, janë, kanë, saj, cili,
    mbi, disa, përpara, ata, nëse, atë, ne, pa, gjithë, cila, ku, unë, tani, vetëm, ishin,
    gjithashtu, jetë, tjetër, jo, t'u, ky, bërë, kemi, apo, çfarë, gjë, çdo, jam, dhënë, marrë,
    qenë, pse, mos, vitit, ndërkohë, vite, ende, sepse, vetë, madhe, jashtë, megjithatë, diçka,
    këto, te, kam, ju, ato, nën, z, kaq, na, sa, thënë, asnjë, shtoi, tjera, kundër, tjerë, bën,
    siç, kurrë, sot, gjitha, thotë, tonë, asaj, ose, brenda, ndonjëherë, nëpër, prandaj,
  ]

stemmer:
  suffixes: [
    n, t, i, in, ve, a, it, s, uar, ur, ën, në, te, je, eve, sh, ët, së, ës, im, oi, jen, at, imit,
    jnë, on, imi, j, ojnë, imin, jë, ëve, ojë, ave, jes, ja, onte, ohet, shëm, nin, ore, uan, ej,
    jeve, jet, imet, më, imeve, ime, ua, onin, ohen, oj, oni, sinë, ues, ësh, ësi,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [por, megjithatë, dhe, prandaj, gjithashtu, ai, ajo, ata, kjo]
  # What a headline may not drop.
  negations: [nuk, jo, mos, kurrë]
  conditions: [nëse]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Abstrakt, Përmbledhje]
  reference_headings: [Referenca, Bibliografia]
  contents_headings: [Përmbajtja]
  caption_labels: [Figura, Tabela]
  credit_labels: [Burimi, Foto]
  keyword_labels: [Fjalë kyçe]
  chapter_labels: [Kapitulli, Neni]
