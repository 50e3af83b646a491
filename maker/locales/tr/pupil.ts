import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Turkish. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'Adam Asmaca',
  pupilLanguage: 'Dil',
  pupilMakeOwn: 'Kendi oyununu yap',
  pupilName: 'Adın',
  pupilNameWhy: 'Öğretmenin adını sonucunla birlikte görecek.',
  pupilNameAgain: 'Burada daha önce oynadıysan, devam etmek için aynı adı yaz.',
  pupilNameNeeded: 'Başlamak için adını yaz.',
  pupilNameKnown: '{name} burada daha önce oynadı. Bu sen misin?',
  pupilNameMine: 'Evet, benim',
  pupilNameShared: 'Hayır, adımız aynı',
  pupilNameInitial: 'Soyadının ilk harfini ekle.',
  pupilStart: 'Başla',
  pupilPlayingAs: '{name} olarak oynuyorsun',
  pupilContinueAs: '{name} olarak devam et',
  pupilSomeoneElse: 'Başka biri olarak başla',
  pupilSomeoneElseAsk: 'Başka biri olarak ilk kelimeden başlansın mı?',
  pupilPlaceLost: 'Devam eden oyun silinecek.',
  pupilCancel: 'İptal',
  pupilReading: 'Daha kolay okuma',
  pupilLarger: 'Daha büyük yazı',
  pupilSpaced: 'Daha geniş aralık',
  pupilEarlyFont: 'Okumaya yeni başlayanlar için harfler',
  pupilClose: 'Kapat',
  pupilWriteIt: 'Gizle ve yaz',
  pupilFirstTries: 'İlk seferde doğru: {won} / {played}',
  pupilReview: 'Tekrar edilecek kelimeler: {count}',
  pupilBack: 'Oyuna dön',
};
