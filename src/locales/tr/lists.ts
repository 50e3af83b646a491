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
  listSplit: 'İkiye bölündü: {subject}',
  listHeading: 'Başlık olarak okundu: {subject}',
  listCheck: 'Kontrol et: {subject}',
  listNotKept: 'Liste kaydetmek için çok uzun. Yalnızca bu ziyarette geçerli.',
  errorPicture: 'Bu bir resim. Kelimeleri yaz veya yapıştır.',
  errorOldOffice: 'Dosyayı .xlsx veya .docx olarak kaydet ya da kelimeleri yapıştır.',
  errorLocked: 'Dosya parolalı. Parolayı kaldır veya kelimeleri yapıştır.',
  errorCopyWords: 'Dosyayı ({subject}) aç, kopyala ve kelimeleri yapıştır.',
  errorDamaged: 'Dosya bozuk. Yeniden kaydet veya kelimeleri yapıştır.',
};
