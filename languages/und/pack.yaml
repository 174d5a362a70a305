# The pack for text in no known language, and the one that every other pack extends.
format: 2
code: und
name: Undetermined
aliases: [generic]

sentences:
  marks: [".", "!", "?", "…", "‼", "⁇", "⁈", "⁉", "\u037E"]
  tight_marks: ["。", "！", "？", "｡", "।", "॥", "۔", "؟", "።", "፡፡", "፧", "։", "။", "។", "៕"]
  # English titles, which news in any language keeps with a name, and the end of "et al."
  final_abbreviations: [Mr., Mrs., Ms., Dr., Prof., St., Jr., al.]

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Abstract, TL;DR, Résumé, Resumen, Resumo, Zusammenfassung]
  reference_headings: [References, Bibliography]
  boilerplate_headings: [Acknowledgements, Acknowledgments, Copyright]
  caption_labels: [Fig, Figure, Table]
  keyword_labels: [Keywords, Key words, Mots-clés, Palabras clave, Palavras-chave, Descriptors]
  meta_labels: [DOI, ISSN, ISBN, ORCID, E-mail, Email, Tel, Fax, URL]
  boilerplate_phrases: [
    all rights reserved, creative commons attribution, permission is granted to copy,
    verbatim copies of this, is free software; you, in the hope that it will be useful,
    should have received a copy of the, you are not the intended,
  ]
