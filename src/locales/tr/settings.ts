import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Kelimeyi bul: harfleri tek tek seç veya yaz ya da tüm kelimeyi dene. Her yanlış bir can götürür.',
  rulesGuesses: 'Burada doğru yanlış her tahmin sayılır.',
  pageKeys: 'Sayfanın her yerinde yaz',
  lives: 'Can',
  wordLength: 'Harf sayısı',
  category: 'Kategori',
  difficulty: 'Zorluk',
  easy: 'Kolay',
  medium: 'Orta',
  hard: 'Zor',
  language: 'Dil',
  any: 'Tümü',
  ownList: 'Kelimelerini yapıştır veya buraya dosya bırak',
  useList: 'Bunları kullan',
  chooseFile: 'Dosya seç',
  resetList: 'Asıl kelimeler',
  leaveQuestion: 'Çıkmak istiyor musun? Bu tur kaybolacak.',
  leave: 'Çık',
  leaveSeries: 'Çıkmak istiyor musun? İlerlemen silinecek.',
  timeLimit: 'Süre sınırı',
};
