import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Arabic. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'اللعب في فرق',
  teamRules: 'تتناوب الفرق، ولكل فريق محاولة. كل حرف مكتشف بنقطة، وإكمال الكلمة يضيف {bonus}.',
  teamCount: 'الفرق',
  teamName: 'الفريق {number}',
  teamRed: 'الأحمر',
  teamBlue: 'الأزرق',
  teamGreen: 'الأخضر',
  teamOrange: 'البرتقالي',
  teamPurple: 'البنفسجي',
  teamPink: 'الوردي',
  sameTeam: 'اختر اسمًا مختلفًا لكل فريق.',
  teamWords: 'الكلمات',
  teamClock: 'وقت الكلمة',
  noClock: 'دون مؤقت',
  teamTurn: 'دوركم',
  teamScored: 'نقاط لفريق {name}: {count}.',
  teamSolved: 'عرفها فريق {name}!',
  wordSkipped: 'تم تخطي الكلمة',
  moveUndone: 'تم التراجع.',
  finishGame: 'إنهاء',
  fullScreen: 'ملء الشاشة',
  seeWinner: 'من الفائز؟',
  teamWon: 'الفوز من نصيب فريق {name}!',
  teamsTie: 'تعادل! الفائزون: {names}!',
  allTie: 'الجميع فائزون!',
  eraseQuestion: 'هل تبدأ لعبة جديدة؟ ستُمحى هذه النقاط.',
  keepPoints: 'الاحتفاظ بالنقاط',
};
