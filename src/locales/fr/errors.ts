import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'Impossible de charger {subject}. Vérifie le nom et le dossier.',
  errorNetwork: 'Impossible de joindre {subject}. Vérifie la connexion et les autorisations du site (CORS).',
  errorFilePage: 'Une page ouverte comme fichier ne peut pas charger de liste. Utilise words="…" ou un serveur web.',
  errorSource: 'Erreur de la source de mots\u00a0: {subject}',
  errorSheet: 'Impossible d’ouvrir la feuille. Partage-la avec «\u00a0Tous les utilisateurs qui ont le lien\u00a0».',
  errorUnreadable: 'Ce fichier ({subject}) est illisible comme liste. Enregistre-le en texte brut ou CSV.',
  errorEmpty: 'La liste n’a pas de mots. Écris un mot par ligne.',
  errorEncoding: 'Les mots illisibles sont ignorés. Enregistre la liste en UTF-8 ou utilise encoding="…".',
  errorTooLarge: 'La liste dépasse {subject}. Raccourcis-la.',
  errorNoMatch: 'Aucun mot pour {subject}. Change cela ou la liste.',
  errorOption: '{subject} n’est pas permis. Corrige-le ou retire-le.',
  errorWord: '«\u00a0{subject}\u00a0» n’a pas de lettre à trouver. Change le mot ou utilise alphabet="…".',
  errorHan: 'Les caractères chinois de « {subject} » ne se devinent pas. Écris leur lecture.',
  errorPicture: 'C’est une image. Tape ou colle ses mots.',
  errorLocked: 'Le fichier a un mot de passe. Retire-le ou colle ses mots.',
  errorCopyWords: 'Ouvre le fichier ({subject}), copie et colle ses mots.',
  errorTooDeep: 'Ce fichier a trop de niveaux imbriqués. Utilise une liste simple.',
  errorNoClue: 'Ce mot n’a ni indice ni image, donc la manche ne peut pas commencer.',
  errorDamaged: 'Le fichier est abîmé. Réenregistre-le ou colle ses mots.',
};
