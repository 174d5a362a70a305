# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: pt
name: Portuguese
aliases: [por, português]

words:
  letters: a-záàâãçéêíóôõúüºª

sentences:
  abbreviations: [
    Sr., Sra., Srs., Sras., Srta., Dr., Dra., Drs., Prof., Profa., Eng., Exmo., Exma., Av., Pe.,
    Sto., Sta., Gen., Cel., Dep., Sen., p.ex., cf., pág., págs., pp., séc., vol., tel., aprox.,
  ]
  final_abbreviations: [
    etc., Ltda., Lda., Cia., Jr., a.C., d.C., jan., fev., abr., jun., jul., ago., nov.,
  ]
  number_abbreviations: [art., n.º, nº., cap., fig.]

stop_words:
  stopwordsiso: pt
  common: [
    de, a, o, que, e, do, da, em, para, com, um, uma, os, no, não, na, se, por, dos, ao, as, ou,
  ]
  keep: [
    apoio, apontar, área, baixo, caminho, comprido, conhecido, conselho, corrente, custa, desligado,
    direita, dúvida, estado, falta, favor, final, geral, grupo, iniciar, inicio, ligado, local,
    lugar, maioria, maiorias, máximo, meses, mês, mil, noite, nome, nova, novas, novo, novos, nível,
    número, obra, pessoas, ponto, pontos, posição, povo, questão, quieto, relação, sistema, tempo,
    trabalhar, trabalho, valor, verdade, verdadeiro, viagem, zero,
  ]

stemmer:
  snowball: portuguese

lists:
  dangling: [
    ele, ela, eles, elas, isso, isto, esse, essa, esses, essas, mas, e, porém, contudo, entretanto,
    no entanto, além disso, por isso, portanto, também, assim,
  ]
  connectives: [mas, e, porém, contudo, entretanto, portanto, no entanto]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Resumo, Resumo executivo, Sumário executivo, Síntese]
  reference_headings: [
    Referências, Referências bibliográficas, Bibliografia, Fontes, Literatura citada,
    Ligações externas, Ver também,
  ]
  contents_headings: [Sumário, Índice, Conteúdo, Lista de figuras, Lista de tabelas]
  note_headings: [Notas, Notas de rodapé]
  boilerplate_headings: [
    Agradecimentos, Agradecimento, Financiamento, Fonte de financiamento, Conflito de interesses,
    Conflitos de interesse, Conflitos de interesses, Contribuição dos autores,
    Contribuições dos autores, Sobre o autor, Licença,
  ]
  caption_labels: [Figura, Tabela, Quadro, Gráfico, Imagem, Mapa]
  credit_labels: [Fonte, Fontes, Foto, Imagem, Legenda]
  keyword_labels: [Palavras-chave, Palavras chave, Descritores]
  meta_labels: [
    Autor, Autora, Autores, Data, Publicado, Publicado em, Atualizado, Atualizado em, Recebido,
    Recebido em, Aceito, Aceito em, Aprovado, Aprovado em, Correspondência, Como citar, De, Para,
    Assunto, Telefone, Leia também,
  ]
  bylines: [Por, Escrito por, Traduzido por]
  boilerplate_phrases: [
    todos os direitos reservados, utilizamos cookies, publicado em acesso aberto,
    esta mensagem por engano,
  ]
  chapter_labels: [Capítulo, Parte, Livro, Seção, Secção, Artigo, Anexo, Apêndice]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [não, nunca, jamais, nem, nenhum, nenhuma]
  conditions: [a menos que, desde que]
  qualifiers: [suposto, suposta, supostamente, falsamente, quase]
  # Openings that look dangling, but need no sentence before.
  standalone: [este artigo, este estudo, este trabalho, este relatório]
