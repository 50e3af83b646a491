import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** French. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Continuer à jouer',
  oldBrowser: 'Ce navigateur est trop ancien pour le jeu. Mets-le à jour ou utilises-en un autre.',
  clickToType: 'Clique sur le jeu pour écrire.',
  imageClue: 'Indice en image',
  reveal: 'Donner une lettre ({count})',
  lastLetter: 'À toi de trouver la dernière lettre.',
  timeUp: 'Temps écoulé !',
  timeLeft: 'Temps restant : {time}',
  paused: 'En pause',
  listen: 'Écouter',
  tapToListen: 'Toucher pour écouter',
  noVoice: 'Aucune voix ne peut dire ce mot ici.',
  mute: 'Couper le son',
  inARow: '{count} d’affilée !',
  write: 'Écris le mot.',
  youWrote: 'Tu as écrit :',
  missedWords: 'Mots manqués',
  errorPart: 'Une partie du jeu n’a pas pu être chargée. Vérifie la connexion.',
};
