# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: es
name: Spanish
aliases: [spa, español, castellano, castilian]

words:
  letters: a-záéíñóúüºª

sentences:
  abbreviations: [
    Sr., Sra., Srta., Sres., Dr., Dra., Prof., Lic., Ing., Dña., Av., Avda., Gral., Sto., Sta.,
    pág., págs., núm., p.ej., ej., aprox., tel., vol., cf., EE.,
  ]
  final_abbreviations: [
    etc., Ud., Uds., Vd., UU., EE.UU., a.C., d.C., S.A., Cía., Jr., ene., feb., abr., ago., sept.,
    oct., nov., dic.,
  ]
  number_abbreviations: [art., cap., fig., No.]

stop_words:
  stopwordsiso: es
  common: [
    de, la, que, el, en, y, a, los, se, del, las, un, por, con, no, una, su, para, es, al, lo, o,
  ]
  keep: [
    tiempo, estado, estados, trabajo, trabajar, lugar, cuenta, poder, verdad, acuerdo, general,
    mayor, final, horas, días, total, valor, nuevo, nueva, nuevos, nuevas, largo, conocer,
    conseguir, empleo,
  ]

stemmer:
  snowball: spanish

lists:
  dangling: [
    él, ella, ellos, ellas, esto, eso, pero, y, sin embargo, además, por eso, por tanto,
    no obstante, también,
  ]
  connectives: [pero, y, sin embargo, además, por eso, por tanto, no obstante]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Resumen, Resumen ejecutivo, Síntesis, Puntos clave]
  reference_headings: [
    Referencias, Referencias bibliográficas, Bibliografía, Fuentes, Literatura citada,
    Enlaces externos, Véase también,
  ]
  contents_headings: [
    Índice, Contenido, Contenidos, Tabla de contenido, Tabla de contenidos, Sumario,
  ]
  note_headings: [Notas, Notas al pie]
  boilerplate_headings: [
    Agradecimientos, Financiación, Financiamiento, Conflicto de intereses, Conflictos de interés,
    Contribución de los autores, Sobre el autor, Aviso legal, Licencia,
  ]
  caption_labels: [Figura, Tabla, Cuadro, Gráfico, Gráfica, Ilustración, Imagen, Mapa]
  credit_labels: [Fuente, Fuentes, Foto, Imagen]
  keyword_labels: [Palabras clave, Palabras claves, Descriptores]
  meta_labels: [
    Autor, Autora, Autores, Fecha, Publicado, Actualizado, Recibido, Aceptado, Correspondencia,
    Cómo citar, De, Para, Asunto, Asistentes, Teléfono, Lea también, Lee también,
  ]
  bylines: [Por, Escrito por, Traducido por]
  boilerplate_phrases: [
    todos los derechos reservados, utilizamos cookies, acceso abierto bajo, este mensaje por error,
    este correo por error, suscríbete para,
  ]
  chapter_labels: [Capítulo, Parte, Libro, Sección, Artículo, Anexo, Apéndice]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [no, nunca, jamás, ni, ningún, ninguna, tampoco]
  conditions: [si, a menos que, siempre que]
  qualifiers: [
    presunto, presunta, presuntamente, supuesto, supuesta, supuestamente, falsamente, casi,
  ]
  # Openings that look dangling, but need no sentence before.
  standalone: [este artículo, este estudio, este trabajo, este informe]
  # Hesitations and small talk, which mark a spoken sentence as filler.
  fillers: [eh, pues, bueno, vale, ajá, hola, gracias]
