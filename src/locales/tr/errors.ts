import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: '{subject} yüklenemedi. Adını ve klasörünü kontrol et.',
  errorNetwork: '{subject} açılamadı. Bağlantıyı ve site iznini (CORS) kontrol et.',
  errorFilePage: 'Dosyadan açılan sayfa liste yükleyemez. words="…" veya web sunucusu kullan.',
  errorSource: 'Kelime kaynağı hatası: {subject}',
  errorSheet: 'Tablo açılamadı. “Bağlantıya sahip olan herkes” ile paylaş.',
  errorUnreadable: 'Dosya ({subject}) liste olarak okunamıyor. Düz metin veya CSV olarak kaydet.',
  errorEmpty: 'Listede kelime yok. Her satıra bir kelime yaz.',
  errorEncoding: 'Okunamayan kelimeler atlandı. Listeyi UTF-8 olarak kaydet veya encoding="…" kullan.',
  errorTooLarge: 'Liste {subject} sınırını aşıyor. Listeyi kısalt.',
  errorNoMatch: '{subject} için kelime yok. Bunu veya listeyi değiştir.',
  errorOption: '{subject} geçersiz. Değiştir veya kaldır.',
  errorWord: '“{subject}” içinde tahmin edilecek harf yok. Değiştir veya alphabet="…" kullan.',
  errorHan: '“{subject}” içindeki Çince karakterler tahmin edilemez. Okunuşunu yaz.',
  errorPicture: 'Bu bir resim. Kelimeleri yaz veya yapıştır.',
  errorLocked: 'Dosya parolalı. Parolayı kaldır veya kelimeleri yapıştır.',
  errorCopyWords: 'Dosyayı ({subject}) aç, kopyala ve kelimeleri yapıştır.',
  errorTooDeep: 'Dosyada çok fazla iç içe düzey var. Düz bir liste kullan.',
  errorNoClue: 'Bu kelimenin ipucu ya da resmi yok, bu yüzden tur başlayamıyor.',
  errorDamaged: 'Dosya bozuk. Yeniden kaydet veya kelimeleri yapıştır.',
};
