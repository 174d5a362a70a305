# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: fr
name: French
aliases: [fra, fre, français]

words:
  letters: a-zàâæçéèêëîïôœùûüÿ
  elisions: [l', d', j', m', n', s', t', c', qu', jusqu', lorsqu', puisqu', quoiqu']

sentences:
  abbreviations: [
    MM., Mme., Mlle., Dr., Pr., Me., Mgr., St., Ste., av., apr., bd., cf., p.ex., ex., env., pp.,
    vol., tél., éd., chap.,
  ]
  final_abbreviations: [etc., J.-C., Cie., hab., janv., févr., avr., juil., oct., nov., déc.]
  number_abbreviations: [art., fig., sept.]

stop_words:
  stopwordsiso: fr
  common: [
    de, la, le, et, les, des, à, en, un, du, une, que, est, pour, qui, dans, par, au, pas, sur, il,
    ou,
  ]
  keep: [
    état, force, valeur, droite, retour, sujet, effet, début, pièce, parole, voie, unique, ouvert,
    nouveau, nouveaux, beau, cher,
  ]

stemmer:
  snowball: french

lists:
  dangling: [
    elle, ils, elles, cela, ceci, celui-ci, mais, et, or, donc, cependant, pourtant, toutefois,
    ainsi, en outre, de plus, en revanche,
  ]
  connectives: [mais, et, ou, or, donc, cependant, pourtant, toutefois]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [
    Résumé, Synthèse, Résumé exécutif, Résumé analytique, En bref, L'essentiel, Points clés,
  ]
  reference_headings: [
    Références, Références bibliographiques, Bibliographie, Sources, Notes et références,
    Liens externes, Voir aussi,
  ]
  contents_headings: [Sommaire, Table des matières, Liste des figures, Liste des tableaux]
  note_headings: [Notes, Notes de bas de page]
  boilerplate_headings: [
    Remerciements, Financement, Conflits d'intérêts, Liens d'intérêts, À propos de l'auteur,
    Mentions légales, Licence,
  ]
  caption_labels: [Tableau, Tab, Graphique, Illustration, Schéma, Carte]
  credit_labels: [Source, Sources, Photo, Crédit, Crédit photo]
  keyword_labels: [Mots-clés, Mots clés, Mots-clefs]
  meta_labels: [
    Auteur, Auteurs, Date, Publié, Publié le, Mis à jour, Mis à jour le, Reçu, Reçu le, Accepté,
    Correspondance, De, Objet, Présents, Courriel, Tél, Lire aussi, À lire aussi,
  ]
  bylines: [Par, Écrit par, Traduit par]
  boilerplate_phrases: [
    tous droits réservés, nous utilisons des cookies, ce message par erreur, ce courriel par erreur,
    réservé aux abonnés,
  ]
  chapter_labels: [Chapitre, Partie, Livre, Section, Article, Annexe, Acte]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [ne, pas, jamais, aucun, aucune, ni]
  conditions: [si, à moins que, à condition]
  qualifiers: [présumé, présumée, prétendument, faussement, à tort, presque]
  # Openings that look dangling, but need no sentence before.
  standalone: [cet article, cette étude, ce rapport, ce travail]
  # Hesitations and small talk, which mark a spoken sentence as filler.
  fillers: [euh, ben, bah, hein, ouais, voilà, bonjour, merci]
