import type { Messages } from '../message.js';

/** What a pupil reads that no first round of a link shows: hand-ins, problems, and a learning platform's news. */
export const later = {
  pupilLinkMissing: 'This link holds no game',
  pupilLinkDamaged: 'This link is damaged',
  pupilLinkAdvice: 'Part of it may have been lost on the way. Ask for the whole link again.',
  pupilFileDamaged: 'This file is damaged',
  pupilFileAdvice: 'Ask for the file again.',
  pupilTooLarge: 'This link is too large',
  pupilTooLargeAdvice: 'Ask for the game as a file.',
  pupilNewer: 'This game needs a newer page',
  pupilNewerAdvice: 'Reload the page, or ask for the game as a file.',
  pupilOldBrowser: 'This browser is too old',
  pupilOldBrowserAdvice: 'Update it, or open the game in another browser.',

  // A "hand-in" is a pupil's finished homework result, as a short link or code to give to the teacher.
  pupilHandIn: 'Hand in your homework',
  pupilHandInOf: '{name}: {solved} of {played}',
  pupilHandInLink: 'Send this link to your teacher, or show the QR code.',
  pupilHandInCode: 'Send this code to your teacher.',
  pupilQrLabel: 'QR code of the link',
  pupilCopy: 'Copy',
  pupilCopied: 'Copied.',
  pupilCopyByHand: 'It is selected. Copy it by hand.',
  pupilShare: 'Share',
  pupilHandInStays: 'Practising or playing again does not change this hand-in.',
  // "Try" is one play through all the words.
  pupilHandInAgain: 'Hand in this new try too',
  pupilHandInBetter: 'You did better: {solved} of {played}. This try is not handed in yet.',
  pupilHandIns: 'Hand-ins on this device',
  pupilNotKept: 'This browser keeps nothing. Hand in before you close the page.',
  // The "class sheet" is the teacher's spreadsheet.
  pupilSheetSending: 'Sending to the class sheet…',
  pupilSheetSaved: 'Your result is in the class sheet. You need not send anything.',
  pupilSheetWaiting: 'The class sheet has not answered. Open this game again later, or hand in yourself.',
  pupilSheetRefused: 'The class sheet did not take your result. Tell your teacher, and hand in yourself.',

  // The "learning platform" is Moodle or the like.
  pupilLmsNone: 'No learning platform was found. You can play, but no score is recorded.',
  pupilLmsUnscored: 'This visit is not scored.',
  // "Start a new attempt" is a tick box in Moodle: use Moodle's own wording in your language.
  pupilLmsReview:
    'You have finished this lesson, so this visit is not scored. For a new score, leave and choose “Start a new attempt”, or ask your teacher.',
  pupilLmsPlaying: 'Your progress is sent to the learning platform as you play.',
  pupilLmsBest: 'Your best score so far is {best}%.',
  pupilLmsScore: 'Your score, {score}%, was sent to the learning platform.',
  pupilLmsBestKept: 'You scored {score}%. Your best score, {best}%, is kept.',
  pupilLmsPractice: 'Practice does not change your score.',
  pupilLmsOffline: 'You are offline, so your work has not been sent. Keep this page open until you are online again.',
  pupilLmsFailed: 'The learning platform did not save your work. Keep this page open to try again, and tell your teacher.',
} as const satisfies Messages;
