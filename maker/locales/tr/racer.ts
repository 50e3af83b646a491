import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Turkish. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'Tahtadaki kod',
  racerJoin: 'Katıl',
  racerConnecting: 'Bağlanıyor…',
  racerJoined: 'Katıldın, {name}!',
  racerWait: 'Öğretmenini bekle.',
  racerTeam: 'Takım {number}',
  racerListen: 'Öğretmenini dinle.',
  racerAnswered: 'Cevabın alındı.',
  racerOver: 'Yarış bitti.',
  racerTally: 'Doğru: {won} / {played}',
  racerRight: 'Doğru',
  racerWrong: 'Yanlış',
  racerOffline: 'Çevrimdışısın. Yeniden bağlanıyor…',
  racerReplaced: 'Artık başka bir sekmede ya da cihazda oynuyorsun.',
  racerPlayHere: 'Burada oyna',
  racerRemoved: 'Öğretmenin seni yarıştan çıkardı.',
  racerAsk: 'Ben {name}: öğretmenden beni geri almasını iste',
  racerAsking: 'Öğretmeninin seni alması bekleniyor…',
  racerNoRoom: 'Bu kodla bir yarış yok. Kontrol edip yeniden dene.',
  racerLocked: 'Bu yarış yeni oyuncu almıyor.',
  racerNameTaken: 'Bu ad alınmış. Sen değilsen soyadından bir harf ekle.',
  racerBadToken: 'Devam etmek için adını yeniden yaz.',
  racerRefused: 'Girişine izin verilmedi. Öğretmenine sor.',
  racerFull: 'Yarış dolu. Öğretmenine söyle.',
  racerTooFast: 'Çok fazla deneme. Biraz bekleyip yeniden dene.',
  racerInvalid: 'Olmadı. Yazdığını kontrol et.',
  racerUnreachable: 'Yarışa ulaşılamıyor. Bağlantını kontrol et.',
};
