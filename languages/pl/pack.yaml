# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: pl
name: Polish
aliases: [pol, polski]

words:
  letters: a-ząćęłńóśźż

sentences:
  abbreviations: [
    np., tzw., tzn., tj., m.in., prof., dr., hab., inż., mgr., doc., gen., płk., ppłk., mjr., kpt.,
    ks., św., ul., al., pl., os., woj., ok., por., zob., ang., łac., im., ds., wg., red., tel.,
    godz., pt., dyr., mec., fot.,
  ]
  final_abbreviations: [
    r., w., itd., itp., etc., tys., mln., mld., zł., proc., br., ub., cd., jw., p.n.e., n.e., sp.,
    in.,
  ]
  number_abbreviations: [art., ust., pkt., poz., nr., str., rys., tab., min.]

stop_words:
  stopwordsiso: pl
  common: [
    w, i, na, z, się, do, nie, że, to, o, jest, a, od, po, przez, jak, co, za, dla, oraz, lub, ale,
  ]
  keep: [kierunku, nowe, sposób]

stemmer:
  snowball: polish

lists:
  dangling: [
    on, ona, oni, one, jego, jej, ich, ten, ta, te, ale, a, i, jednak, natomiast, dlatego, ponadto,
    poza tym, więc, zatem, także, również,
  ]
  connectives: [ale, a, i, jednak, natomiast, dlatego, więc, zatem]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Streszczenie, Abstrakt, W skrócie]
  reference_headings: [
    Bibliografia, Literatura, Piśmiennictwo, Źródła, Linki zewnętrzne, Zobacz też,
  ]
  contents_headings: [Spis treści, Spis rysunków, Spis tabel]
  note_headings: [Przypisy]
  boilerplate_headings: [Podziękowania, Konflikt interesów, O autorze]
  caption_labels: [Rysunek, Rys, Rycina, Ryc, Tabela, Tab, Wykres]
  credit_labels: [Źródło, Fot, Zdjęcie]
  keyword_labels: [Słowa kluczowe]
  meta_labels: [Autor, Autorzy, Data, Opublikowano, Aktualizacja, Od, Do, Temat, Czytaj także]
  boilerplate_phrases: [wszelkie prawa zastrzeżone]
  chapter_labels: [Rozdział, Część, Artykuł, Załącznik]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [nie, nigdy, ani]
  conditions: [jeśli, jeżeli, gdyby]
  qualifiers: [rzekomo, rzekomy, prawie, niemal]
