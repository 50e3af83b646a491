import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Hebrew. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'משחק בקבוצות',
  teamRules: 'כל קבוצה מנחשת פעם אחת בתורה. כל אות שנמצאה שווה נקודה. השלמת המילה מוסיפה עוד {bonus}.',
  teamCount: 'קבוצות',
  teamName: 'קבוצה {number}',
  teamRed: 'האדומים',
  teamBlue: 'הכחולים',
  teamGreen: 'הירוקים',
  teamOrange: 'הכתומים',
  teamPurple: 'הסגולים',
  teamPink: 'הוורודים',
  sameTeam: 'תנו לכל קבוצה שם אחר.',
  teamWords: 'מילים',
  teamClock: 'זמן למילה',
  noClock: 'בלי שעון',
  teamTurn: 'תורכם',
  teamScored: { one: '{name}: נקודה אחת.', other: '{name}: {count} נקודות.' },
  teamSolved: '{name}: הצלחתם!',
  wordSkipped: 'דילגנו על המילה',
  moveUndone: 'בוטל.',
  finishGame: 'סיום',
  fullScreen: 'מסך מלא',
  seeWinner: 'מי ניצח?',
  teamWon: '{name}: ניצחתם!',
  teamsTie: 'תיקו! {names} ניצחו!',
  allTie: 'כולם ניצחו!',
  eraseQuestion: 'להתחיל משחק חדש? הנקודות האלה יימחקו.',
  keepPoints: 'לשמור את הנקודות',
};
