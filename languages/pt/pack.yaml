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
