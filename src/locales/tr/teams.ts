import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Turkish. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'Takımlarla oyna',
  teamRules: 'Takımlar sırayla birer tahmin yapar. Bulunan her harf 1 puandır. Kelimeyi bitiren {bonus} puan daha alır.',
  teamCount: 'Takım sayısı',
  teamName: 'Takım {number}',
  teamRed: 'Kırmızı',
  teamBlue: 'Mavi',
  teamGreen: 'Yeşil',
  teamOrange: 'Turuncu',
  teamPurple: 'Mor',
  teamPink: 'Pembe',
  sameTeam: 'Her takıma farklı bir ad ver.',
  teamWords: 'Kelime sayısı',
  teamClock: 'Kelime başına süre',
  noClock: 'Süresiz',
  teamTurn: 'Sıra sizde',
  teamScored: '{name} {count} puan aldı.',
  teamSolved: '{name} bildi!',
  wordSkipped: 'Kelime atlandı',
  moveUndone: 'Geri alındı.',
  finishGame: 'Bitir',
  fullScreen: 'Tam ekran',
  seeWinner: 'Kazananı gör',
  teamWon: '{name} kazandı!',
  teamsTie: 'Berabere! {names} kazandı!',
  allTie: 'Herkes kazandı!',
  eraseQuestion: 'Yeni oyun başlasın mı? Bu puanlar silinecek.',
  keepPoints: 'Puanlar kalsın',
};
