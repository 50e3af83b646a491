import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Turkish. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Odayı aç',
  raceTeams: 'Takımlar',
  raceTeam: 'Takım {number}',
  raceTest: 'Sınav: kelime kelime, puanlar yalnızca sonda',
  raceDictated: 'Bu bilgisayar her kelimeyi sınıfa söyler, bu yüzden hızı siz belirlersiniz.',
  raceLock: 'Odayı kilitle',
  raceRemove: 'Çıkar: {name}',
  raceAdmit: 'Yeniden içeri al: {name}',
  raceNext: 'Sonraki kelime',
  raceSay: 'Tekrar söyle',
  raceNoVoice: 'Bu kelimeyi söyleyebilen ses yok. Projektörü örtün, bunu açın ve kendiniz söyleyin.',
  raceEnd: 'Yarışı bitir',
  raceAgain: 'Yeni yarış',
  raceNeedsServer: 'Yarış için sunucu gerekir. Bu komutu projenin bir kopyasında çalıştırın ve gösterilen adresi girin.',
  raceServer: 'Yarış sunucusunun adresi',
  raceOffline: 'Yarış sunucusu yanıt vermiyor.',
  raceGone: 'Bu oda kapandı.',
  racePictureLeftOut:
    'Adresinde kendi kelimesi geçen resim kullanılmaz, çünkü öğrenciler onu okuyabilir. Yerine kendi resminizi kullanın.',
  raceNoClue: 'Bir kelime ipucusuz kalacak. Ona bir ipucu ya da başka bir resim ekleyin.',
  raceRefused: 'Sunucu bunu reddetti. Dolu olabilir ya da liste çok büyük olabilir.',
};
