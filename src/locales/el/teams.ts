import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Greek. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'Παιχνίδι σε ομάδες',
  teamRules:
    'Οι ομάδες μαντεύουν με τη σειρά, μία φορά η καθεμία. Κάθε γράμμα δίνει 1 πόντο. Η ολοκλήρωση της λέξης δίνει άλλους {bonus}.',
  teamCount: 'Ομάδες',
  teamName: 'Ομάδα {number}',
  teamRed: 'Κόκκινοι',
  teamBlue: 'Μπλε',
  teamGreen: 'Πράσινοι',
  teamOrange: 'Πορτοκαλί',
  teamPurple: 'Μοβ',
  teamPink: 'Ροζ',
  sameTeam: 'Δώσε σε κάθε ομάδα άλλο όνομα.',
  teamWords: 'Λέξεις',
  teamClock: 'Χρόνος ανά λέξη',
  noClock: 'Χωρίς χρόνο',
  teamTurn: 'Σειρά σας',
  teamScored: { one: '{name}: {count} πόντος.', other: '{name}: {count} πόντοι.' },
  teamSolved: '{name}: τη βρήκατε!',
  wordSkipped: 'Η λέξη παραλείφθηκε',
  moveUndone: 'Αναιρέθηκε.',
  finishGame: 'Τέλος',
  fullScreen: 'Πλήρης οθόνη',
  seeWinner: 'Ποιος κέρδισε;',
  teamWon: '{name}: κερδίσατε!',
  teamsTie: 'Ισοπαλία! Κερδίζουν: {names}!',
  allTie: 'Κερδίζουν όλοι!',
  eraseQuestion: 'Νέο παιχνίδι; Αυτοί οι πόντοι θα σβηστούν.',
  keepPoints: 'Να μείνουν οι πόντοι',
};
