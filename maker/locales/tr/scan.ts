import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Turkish. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Teslimleri tara',
  scanStop: 'Taramayı durdur',
  scanHelp: 'Her öğrencinin QR kodunu kameraya tutun. Hiçbir görüntü saklanmaz veya gönderilmez.',
  scanAdded: 'Eklendi: {name}',
  scanRepeated: 'Zaten var: {name}',
  scanElsewhere: 'Saklandı, ancak başka bir ödev için: {name}',
  scanNotKept: 'Kaydedilmedi: {name}. Kodu çekip yeniden gösterin.',
  scanNotHandIn: 'Bu QR kodu bir teslim değil.',
  scanNoCamera: 'Kamera bulunamadı. Bir kamera bağlayın veya teslimleri yapıştırın.',
  scanDenied: 'Kamera engellenmiş. Tarayıcı ayarlarından bu site için izin verip yeniden deneyin.',
  scanInsecure: 'Kamera yalnızca https adresinde çalışır. Bunun yerine teslimleri yapıştırın.',
  scanCameraFailed: 'Kamera yanıt vermiyor. Onu kullanan diğer uygulamaları kapatıp yeniden deneyin.',
  scanNotLoaded: 'Tarama aracı yüklenemedi. Bağlantınızı kontrol edip sayfayı yenileyin.',
};
