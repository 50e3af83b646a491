import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Turkish. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Oyuna devam et',
  oldBrowser: 'Bu tarayıcı oyun için çok eski. Güncelle veya başka bir tarayıcı kullan.',
  clickToType: 'Yazmak için oyuna tıkla.',
  imageClue: 'Resimli ipucu',
  reveal: 'Harf aç ({count})',
  lastLetter: 'Son harfi sen bul.',
  timeUp: 'Süre doldu!',
  timeLeft: 'Kalan süre: {time}',
  paused: 'Duraklatıldı',
  listen: 'Dinle',
  tapToListen: 'Dinlemek için dokun',
  noVoice: 'Burada bu kelimeyi okuyacak ses yok.',
  mute: 'Sesi kapat',
  inARow: 'Üst üste {count}!',
  write: 'Kelimeyi yaz.',
  youWrote: 'Yazdığın:',
  missedWords: 'Bilinemeyen kelimeler',
  errorPart: 'Oyunun bir bölümü yüklenemedi. Bağlantıyı kontrol et.',
};
