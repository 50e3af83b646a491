import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** French. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Ouvrir la salle',
  raceTeams: 'Équipes',
  raceTeam: 'Équipe {number}',
  raceTest: 'Test : mot par mot, sans note avant la fin',
  raceDictated: 'Cet ordinateur dit chaque mot à la classe, donc vous donnez le rythme.',
  raceLock: 'Verrouiller la salle',
  raceRemove: 'Retirer {name}',
  raceAdmit: 'Laisser revenir {name}',
  raceNext: 'Mot suivant',
  raceSay: 'Le redire',
  raceNoVoice: 'Aucune voix ne peut dire ce mot. Masquez le projecteur, ouvrez ceci et dites-le vous-même.',
  raceEnd: 'Terminer la course',
  raceAgain: 'Nouvelle course',
  raceNeedsServer:
    'Une course demande un serveur. Lancez cette commande dans une copie du projet et saisissez l’adresse affichée.',
  raceServer: 'Adresse du serveur de course',
  raceOffline: 'Le serveur de course ne répond pas.',
  raceGone: 'Cette salle est fermée.',
  racePictureLeftOut:
    'Une image dont l’adresse contient son mot est écartée, car les élèves pourraient le lire. Utilisez votre propre image à la place.',
  raceNoClue: 'Un mot n’aurait aucun indice. Donnez-lui un indice ou une autre image.',
  raceRefused: 'Le serveur a refusé. Il est peut-être plein, ou la liste est trop grande.',
};
