import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Turkish. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Kelime: {count}',
  listWord: 'Kelime',
  listImage: 'Resim',
  listAudio: 'Ses',
  listUnused: 'Kullanılmıyor',
  listSwap: 'Kelime ile ipucunu değiştir',
  listCancel: 'İptal',
  listGarbled: 'Bazı harfler okunamadı. Hangisi doğru?',
  listSkip: 'Bu kelimeleri atla',
  listLine: 'satır {number}',
  listSkipped: 'Atlandı: {subject}',
  listCheck: 'Kontrol et: {subject}',
  listNotKept: 'Liste kaydetmek için çok uzun. Yalnızca bu ziyarette geçerli.',
};
