import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Greek. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Άνοιγμα δωματίου',
  raceTeams: 'Ομάδες',
  raceTeam: 'Ομάδα {number}',
  raceTest: 'Τεστ: λέξη προς λέξη, χωρίς βαθμούς ως το τέλος',
  raceDictated: 'Αυτός ο υπολογιστής λέει κάθε λέξη στην τάξη, οπότε εσείς ορίζετε τον ρυθμό.',
  raceLock: 'Κλείδωμα δωματίου',
  raceRemove: 'Αφαίρεση: {name}',
  raceAdmit: 'Επανείσοδος: {name}',
  raceNext: 'Επόμενη λέξη',
  raceSay: 'Επανάληψη λέξης',
  raceNoVoice: 'Καμία φωνή δεν λέει αυτή τη λέξη. Καλύψτε τον προβολέα, ανοίξτε αυτό και πείτε την εσείς.',
  raceEnd: 'Λήξη αγώνα',
  raceAgain: 'Νέος αγώνας',
  raceNeedsServer:
    'Ο αγώνας χρειάζεται διακομιστή. Εκτελέστε αυτή την εντολή σε αντίγραφο του έργου και γράψτε τη διεύθυνση που εμφανίζει.',
  raceServer: 'Διεύθυνση διακομιστή αγώνα',
  raceOffline: 'Ο διακομιστής του αγώνα δεν απαντά.',
  raceGone: 'Αυτό το δωμάτιο έκλεισε.',
  raceRefused: 'Ο διακομιστής το απέρριψε. Ίσως είναι γεμάτος ή η λίστα είναι πολύ μεγάλη.',
};
