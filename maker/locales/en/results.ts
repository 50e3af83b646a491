import type { Messages } from '../message.js';

/** The maker's page of homework results. A "hand-in" is the short link that a pupil sends back after playing. */
export const results = {
  resultsTitle: 'Homework results',
  resultsPaste: 'Paste your pupils’ messages',
  resultsPasteHelp: 'Paste one link or a whole chat. Only the hand-ins are kept.',
  resultsAdd: 'Add hand-ins',
  resultsNew: { one: '{count} new hand-in.', other: '{count} new hand-ins.' },
  resultsRepeated: { one: '{count} hand-in was here already.', other: '{count} hand-ins were here already.' },
  resultsElsewhere: {
    one: '{count} hand-in is for another of your games, and is kept there.',
    other: '{count} hand-ins are for your other games, and are kept there.',
  },
  resultsUnknownGame: {
    one: '{count} hand-in is for a game that is not in this browser. Open that game’s link in the maker to see it.',
    other: '{count} hand-ins are for games that are not in this browser. Open their links in the maker to see them.',
  },
  resultsCutOff: {
    one: '{count} hand-in is cut off. Ask for the whole link again.',
    other: '{count} hand-ins are cut off. Ask for the whole links again.',
  },
  resultsNoneFound: 'This text holds no hand-in. A hand-in is the link that a pupil gets at the end of the homework.',
  resultsNotKept: 'This browser could not save that. Try again.',
  resultsEmpty: 'No hand-ins yet',
  resultsStepSet: 'Set this game as homework.',
  resultsStepShare: 'Give your pupils the game’s link.',
  resultsStepPlay: 'Each pupil plays, and sends you a short link.',
  resultsStepPaste: 'Open those links, or paste the messages here.',
  resultsCount: { one: '{count} hand-in', other: '{count} hand-ins' },
  // Headings of columns, in the table and in its CSV file.
  resultsPupil: 'Pupil',
  resultsScore: 'Score',
  resultsTime: 'Handed in',
  resultsAttemptHeading: 'Attempt',
  // Heads the number of words that a pupil played.
  resultsOutOf: 'Words played',
  // What became of one word. These also head columns of numbers of words.
  resultsSolved: 'Solved',
  resultsMissed: 'Missed',
  resultsNotPlayed: 'Not played',
  resultsMisses: { one: '{count} wrong guess', other: '{count} wrong guesses' },
  resultsLegend: 'A small number counts wrong guesses.',
  // Under a name that is on several hand-ins: "2 of 3 with this name".
  resultsSameName: '{number} of {total} with this name',
  resultsSameNameHelp:
    'A name that comes twice is a second attempt, or two pupils with one name. Both count until you remove one.',
  resultsOldWords: 'Scores include words that you have since removed from the game.',
  resultsRemove: 'Remove the hand-in from {name}',
  resultsRemoved: 'Removed the hand-in from {name}.',
  resultsUndo: 'Undo',
  resultsMostMissed: 'Most missed words',
  // Beside a word: how many of those who played it did not solve it.
  resultsMissedBy: 'missed by {missed} of {total}',
  resultsNoneMissed: 'Nobody missed a word.',
  resultsPractise: 'Make an assignment of the missed words',
  resultsPractisePupil: 'Make an assignment of the words that {name} missed',
  resultsActions: 'Actions',
  resultsMisspellings: 'Commonest misspellings',
  // Follows a word, at the head of a CSV column: "comet: written as".
  resultsWrote: 'written as',
  resultsNoClass: 'Give this assignment a class to see who has not handed in, and to join two spellings of a name.',
  resultsAllIn: 'Everyone has handed in.',
  // The page of classes. A class is a list of pupils’ first names.
  classesNew: 'New class',
  classesUntitled: 'My class',
  classesName: 'Name of the class',
  classesPaste: 'Paste your class list',
  classesPasteHelp: 'First names are enough. Anyone with a homework link can read them.',
  classesCount: 'Pupils: {count}',
  classesSave: 'Save the class',
  classesCancel: 'Cancel',
  classesEdit: 'Edit the class',
  classesDelete: 'Delete the class',
  classesDeleted: 'Deleted the class {name}.',
  classesNoWeeks: 'Choose this class for an assignment, and its scores appear here.',
  classesNotHandedIn: 'Not handed in',
  classesLegend: 'The latest hand-in counts. Earlier ones are in brackets.',
  classesUnlisted: 'Not on the class list',
  classesWho: 'Who is {name}?',
  classesNewPupil: 'A new pupil',
  // Makes a name that was handed in count for a pupil of the class.
  classesJoin: 'Join',
  classesJoined: '{other} counts as {name}.',
  // The title of that new game.
  resultsPractiseTitle: '{title}: missed words',
  resultsPractiseUntitled: 'Missed words',
  resultsCsv: 'Download for a spreadsheet (CSV)',
  resultsForgery: 'A pupil who can program could forge a hand-in. Use these results for practice, not for exams.',
  resultsSheet: 'Your class sheet',
  // "Homework" is the tab's name in every language.
  resultsSheetHelp:
    'Hand-ins arrive by themselves in your sheet’s “Homework” tab. This page shows only those that you open or paste.',
  resultsSheetCheck: 'Check my sheet',
  resultsSheetChecking: 'Asking your sheet…',
  resultsSheetSlow: 'Your sheet is slow to answer. Still waiting…',
  resultsSheetReady: 'Your sheet is ready for homework.',
  // "Settings" is the tab's name in every language.
  resultsSheetWrongCode:
    'The class code is wrong. Make the code in the sheet’s “Settings” tab and the one in this game match. If you change the game, share its new link.',
  // "setup" is a function's name, and "Homework" a tab's, in every language.
  resultsSheetNotSetUp:
    'Your sheet is not set up. Run “setup” in its Apps Script editor. If its “Homework” tab has other columns, rename that tab.',
  resultsSheetUnavailable:
    'Your sheet did not answer. Check your connection, that its address ends in /exec, and that anyone has access to the web app.',
  resultsSheetOld:
    'Your sheet’s script needs an update for homework. Until then, hand-ins wait on your pupils’ devices, and are sent when they open the game again.',
  // Steps in Google's menus.
  resultsSheetStepCode: 'In the sheet, choose Extensions > Apps Script. Replace the code with the new script, and save it.',
  resultsSheetStepDeploy: 'Choose Deploy > Manage deployments, edit your deployment, pick New version, and press Deploy.',
  resultsSheetScript: 'Get the new script',
} as const satisfies Messages;
