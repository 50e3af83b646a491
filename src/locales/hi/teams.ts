import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Hindi. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'टीमों में खेलें',
  teamRules: 'टीमें बारी-बारी से एक अंदाज़ा लगाती हैं। हर मिले अक्षर पर 1 अंक, शब्द पूरा करने पर {bonus} और।',
  teamCount: 'टीमें',
  teamName: 'टीम {number}',
  teamRed: 'लाल',
  teamBlue: 'नीली',
  teamGreen: 'हरी',
  teamOrange: 'नारंगी',
  teamPurple: 'बैंगनी',
  teamPink: 'गुलाबी',
  sameTeam: 'हर टीम का नाम अलग रखें।',
  teamWords: 'शब्द',
  teamClock: 'एक शब्द का समय',
  noClock: 'कोई सीमा नहीं',
  teamTurn: 'आपकी बारी',
  teamScored: '{name} को {count} अंक।',
  teamSolved: '{name} ने बूझ लिया!',
  wordSkipped: 'शब्द छोड़ा गया',
  moveUndone: 'वापस लिया।',
  finishGame: 'खत्म करें',
  fullScreen: 'पूरी स्क्रीन',
  seeWinner: 'देखें कौन जीता',
  teamWon: '{name} की जीत!',
  teamsTie: 'बराबरी! {names} की जीत!',
  allTie: 'सब जीते!',
  eraseQuestion: 'नया खेल शुरू करें? ये अंक मिट जाएँगे।',
  keepPoints: 'अंक रहने दें',
};
