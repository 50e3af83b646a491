import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** French. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'Le pendu',
  pupilLanguage: 'Langue',
  pupilMakeOwn: 'Crée ton propre jeu',
  pupilName: 'Ton prénom',
  pupilNameWhy: 'Ton ou ta prof le verra avec ton résultat.',
  pupilNameAgain: 'Si tu as déjà joué ici, reprends le même prénom pour continuer.',
  pupilNameNeeded: 'Tape ton prénom pour commencer.',
  pupilNameKnown: '{name} a déjà joué ici. Est-ce toi ?',
  pupilNameMine: 'Oui, c’est moi',
  pupilNameShared: 'Non, j’ai le même prénom',
  pupilNameInitial: 'Ajoute la première lettre de ton nom de famille.',
  pupilStart: 'Commencer',
  pupilPlayingAs: 'Tu joues sous le nom {name}',
  pupilContinueAs: 'Continuer en tant que {name}',
  pupilSomeoneElse: 'Changer de joueur',
  pupilSomeoneElseAsk: 'Recommencer au premier mot sous un autre nom\u00a0?',
  pupilPlaceLost: 'La partie en cours sera perdue.',
  pupilCancel: 'Annuler',
  pupilReading: 'Lecture plus facile',
  pupilLarger: 'Texte plus grand',
  pupilSpaced: 'Texte plus espacé',
  pupilEarlyFont: 'Lettres pour lecteurs débutants',
  pupilClose: 'Fermer',
  pupilWriteIt: 'Cacher et écrire le mot',
  pupilFirstTries: 'Du premier coup : {won} sur {played}',
  pupilReview: 'Mots à réviser : {count}',
  pupilBack: 'Retour au jeu',
};
