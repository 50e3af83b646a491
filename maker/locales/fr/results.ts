import type { results as english } from '../en/results.js';
import type { Translation } from '../message.js';

/** French. Model-written. */
export const results: Translation<typeof english> = {
  resultsTitle: 'Résultats du devoir',
  resultsPaste: 'Collez les messages de vos élèves',
  resultsPasteHelp: 'Collez un lien ou toute une discussion. Seuls les devoirs rendus sont gardés.',
  resultsAdd: 'Ajouter les devoirs',
  resultsNew: { one: '{count} nouveau devoir.', other: '{count} nouveaux devoirs.' },
  resultsRepeated: { one: '{count} devoir était déjà là.', other: '{count} devoirs étaient déjà là.' },
  resultsElsewhere: {
    one: '{count} devoir concerne un autre de vos jeux et y est conservé.',
    other: '{count} devoirs concernent vos autres jeux et y sont conservés.',
  },
  resultsUnknownGame: {
    one: '{count} devoir concerne un jeu absent de ce navigateur. Ouvrez son lien dans l’éditeur pour le voir.',
    other: '{count} devoirs concernent des jeux absents de ce navigateur. Ouvrez leurs liens dans l’éditeur pour les voir.',
  },
  resultsCutOff: {
    one: '{count} devoir est tronqué. Redemandez le lien entier.',
    other: '{count} devoirs sont tronqués. Redemandez les liens entiers.',
  },
  resultsNoneFound: 'Ce texte ne contient aucun devoir rendu. Il s’agit du lien que l’élève reçoit à la fin du devoir.',
  resultsNotKept: 'Le navigateur n’a pas pu enregistrer. Réessayez.',
  resultsEmpty: 'Aucun devoir rendu',
  resultsStepSet: 'Donnez ce jeu en devoir.',
  resultsStepShare: 'Donnez le lien du jeu à vos élèves.',
  resultsStepPlay: 'Chaque élève joue et vous envoie un lien court.',
  resultsStepPaste: 'Ouvrez ces liens ou collez les messages ici.',
  resultsCount: { one: '{count} devoir rendu', other: '{count} devoirs rendus' },
  resultsPupil: 'Élève',
  resultsScore: 'Score',
  resultsTime: 'Rendu le',
  resultsAttemptHeading: 'Tentative',
  resultsOutOf: 'Mots joués',
  resultsSolved: 'Trouvé',
  resultsMissed: 'Manqué',
  resultsNotPlayed: 'Non joué',
  resultsMisses: { one: '{count} erreur', other: '{count} erreurs' },
  resultsLegend: 'Le petit nombre indique les erreurs.',
  resultsSameName: '{number} sur {total} de ce nom',
  resultsSameNameHelp:
    'Un nom en double est une seconde tentative, ou deux élèves du même nom. Les deux comptent tant que vous n’en retirez pas un.',
  resultsOldWords: 'Les scores incluent des mots que vous avez depuis retirés du jeu.',
  resultsRemove: 'Retirer le devoir de {name}',
  resultsRemoved: 'Le devoir de {name} a été retiré.',
  resultsUndo: 'Annuler',
  resultsMostMissed: 'Mots les plus manqués',
  resultsMissedBy: 'manqué par {missed} sur {total}',
  resultsNoneMissed: 'Personne n’a manqué de mot.',
  resultsPractise: 'Créer un jeu avec les mots manqués',
  resultsPractiseTitle: '{title}\u00a0: mots à revoir',
  resultsPractiseUntitled: 'Mots à revoir',
  resultsCsv: 'Télécharger pour un tableur (CSV)',
  resultsForgery:
    'Un élève qui sait programmer pourrait falsifier un devoir. Utilisez ces résultats pour l’entraînement, pas pour un examen.',
  resultsSheet: 'Votre feuille de classe',
  resultsSheetHelp:
    'Les devoirs arrivent tout seuls dans l’onglet «\u00a0Homework\u00a0» de votre feuille. Cette page ne montre que ceux que vous ouvrez ou collez.',
  resultsSheetCheck: 'Vérifier ma feuille',
  resultsSheetChecking: 'Connexion à votre feuille…',
  resultsSheetSlow: 'Votre feuille tarde à répondre. Patientez…',
  resultsSheetReady: 'Votre feuille est prête pour les devoirs.',
  resultsSheetWrongCode:
    'Le code de la classe est incorrect. Celui de l’onglet «\u00a0Settings\u00a0» de la feuille et celui de ce jeu doivent être identiques. Si vous modifiez le jeu, partagez son nouveau lien.',
  resultsSheetNotSetUp:
    'Votre feuille n’est pas configurée. Exécutez «\u00a0setup\u00a0» dans son éditeur Apps Script. Si son onglet «\u00a0Homework\u00a0» a d’autres colonnes, renommez-le.',
  resultsSheetUnavailable:
    'Votre feuille n’a pas répondu. Vérifiez la connexion, que son adresse finit par /exec et que tout le monde a accès à l’application Web.',
  resultsSheetOld:
    'Le script de votre feuille doit être mis à jour pour les devoirs. D’ici là, ils attendent sur les appareils des élèves et partent quand ils rouvrent le jeu.',
  resultsSheetStepCode:
    'Dans la feuille, choisissez Extensions > Apps Script. Remplacez le code par le nouveau script et enregistrez.',
  resultsSheetStepDeploy:
    'Choisissez Déployer > Gérer les déploiements, modifiez le vôtre, choisissez Nouvelle version, puis Déployer.',
  resultsSheetScript: 'Obtenir le nouveau script',
};
