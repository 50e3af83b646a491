import type { later as english } from '../en/later.js';
import type { Translation } from '../message.js';

/** French. Model-written. */
export const later: Translation<typeof english> = {
  pupilLinkMissing: 'Ce lien ne contient aucun jeu',
  pupilLinkDamaged: 'Ce lien est abîmé',
  pupilLinkAdvice: 'Une partie s’est peut-être perdue en route. Redemande le lien entier.',
  pupilFileDamaged: 'Ce fichier est abîmé',
  pupilFileAdvice: 'Redemande le fichier.',
  pupilTooLarge: 'Ce lien est trop long',
  pupilTooLargeAdvice: 'Demande le jeu sous forme de fichier.',
  pupilNewer: 'Ce jeu demande une page plus récente',
  pupilNewerAdvice: 'Recharge la page ou demande le jeu sous forme de fichier.',
  pupilOldBrowser: 'Ce navigateur est trop ancien',
  pupilOldBrowserAdvice: 'Mets-le à jour ou ouvre le jeu dans un autre navigateur.',
  pupilHandIn: 'Rends ton devoir',
  pupilHandInOf: '{name}\u00a0: {solved} sur {played}',
  pupilHandInLink: 'Envoie ce lien à ton ou ta prof, ou montre le code QR.',
  pupilHandInCode: 'Envoie ce code à ton ou ta prof.',
  pupilQrLabel: 'Code QR du lien',
  pupilCopy: 'Copier',
  pupilCopied: 'Copié.',
  pupilCopyByHand: 'C’est sélectionné. Copie-le toi-même.',
  pupilShare: 'Partager',
  pupilHandInStays: 'T’entraîner ou rejouer ne change pas ce devoir.',
  pupilHandInAgain: 'Rendre aussi cette tentative',
  pupilHandInBetter: 'Tu as fait mieux : {solved} sur {played}. Cet essai n’est pas encore rendu.',
  pupilHandIns: 'Devoirs sur cet appareil',
  pupilNotKept: 'Ce navigateur ne garde rien. Rends ton devoir avant de fermer la page.',
  pupilSheetSending: 'Envoi à la feuille de classe…',
  pupilSheetSaved: 'Ton résultat est dans la feuille de classe. Tu n’as rien à envoyer.',
  pupilSheetWaiting: 'La feuille de classe n’a pas répondu. Rouvre ce jeu plus tard ou rends ton devoir toi-même.',
  pupilSheetRefused: 'La feuille de classe a refusé ton résultat. Préviens ton ou ta prof et rends ton devoir toi-même.',
  pupilLmsNone: 'Aucune plateforme de cours trouvée. Tu peux jouer, mais aucun score n’est enregistré.',
  pupilLmsUnscored: 'Cette visite n’est pas notée.',
  pupilLmsReview:
    'Tu as fini cette leçon, donc cette visite n’est pas notée. Pour un nouveau score, quitte et choisis «\u00a0Commencer une nouvelle tentative\u00a0», ou demande à ton ou ta prof.',
  pupilLmsPlaying: 'Ta progression est envoyée à la plateforme pendant que tu joues.',
  pupilLmsBest: 'Ton meilleur score est de {best}\u00a0%.',
  pupilLmsScore: 'Ton score, {score}\u00a0%, a été envoyé à la plateforme.',
  pupilLmsBestKept: 'Tu as obtenu {score}\u00a0%. Ton meilleur score, {best}\u00a0%, est conservé.',
  pupilLmsPractice: 'T’entraîner ne change pas ton score.',
  pupilLmsOffline:
    'Tu es hors ligne\u00a0: ton travail n’a pas été envoyé. Garde cette page ouverte jusqu’au retour de la connexion.',
  pupilLmsFailed:
    'La plateforme n’a pas enregistré ton travail. Garde cette page ouverte pour réessayer et préviens ton ou ta prof.',
};
