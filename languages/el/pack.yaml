# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: el
name: Greek
aliases: [ell, gre, ελληνικά]

words:
  letters: α-ωάέήίόύώϊϋΐΰ
  # Capitals are written without accents, and the list writes no final sigma. Older text has
  # more accents, and breathings.
  ignore: "\u0300\u0301\u0313\u0314\u0342\u0345"
  replace: {ς: σ}

sentences:
  # The question mark, in both of its encodings.
  marks: [;]
  abbreviations: [κ., κα., κκ., π.χ., δηλ., βλ., σελ., αρ., καθ., Δρ., Αγ., τηλ.]
  final_abbreviations: [κ.λπ., κλπ., κτλ., κ.ά., μ.Χ., π.μ., μ.μ., εκατ., δισ., χλμ.]

stop_words:
  stopwordsiso: el
  common: [
    και, το, να, του, η, της, την, που, με, για, ο, από, τα, των, σε, στο, δεν, τον, θα, είναι, οι,
    στην,
  ]
  add: [
    στην, στη, στις, στους, στα, τις, τους, μια, ένα, ένας, έχει, έχουν, ήταν, είχε, κάθε, μας, σας,
    όχι,
  ]

stemmer:
  snowball: greek

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Περίληψη, Σύνοψη]
  reference_headings: [Βιβλιογραφία, Αναφορές, Πηγές, Παραπομπές]
  contents_headings: [Περιεχόμενα, Πίνακας περιεχομένων]
  note_headings: [Σημειώσεις, Υποσημειώσεις]
  boilerplate_headings: [Ευχαριστίες]
  caption_labels: [Εικόνα, Σχήμα, Πίνακας, Διάγραμμα]
  credit_labels: [Πηγή, Φωτογραφία]
  keyword_labels: [Λέξεις-κλειδιά, Λέξεις κλειδιά]
  meta_labels: [Συγγραφέας, Ημερομηνία, Δημοσίευση, Θέμα]
  boilerplate_phrases: [με επιφύλαξη παντός δικαιώματος]
  chapter_labels: [Κεφάλαιο, Μέρος, Άρθρο, Παράρτημα]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [δεν, μην, μη, όχι, ποτέ]
  conditions: [αν, εάν]
  # Openings that lean on the sentence before.
  dangling: [αυτός, αυτή, αυτό, αυτοί, αλλά, και, όμως, ωστόσο, επομένως, επίσης, έτσι]
