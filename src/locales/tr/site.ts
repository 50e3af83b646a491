import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Turkish. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Adam asmaca oyna',
  navPlay: 'Oyna',
  navMake: 'Oluştur',
  navArcade: 'Salon',
  navExamples: 'Örnekler',
  tabFree: 'Serbest oyun',
  tabDaily: 'Günün kelimesi',
  scenePicker: 'Resim',
  sceneGallows: 'Darağacı',
  sceneFlower: 'Çiçek',
  sceneSnowman: 'Kardan adam',
  sceneBalloons: 'Balonlar',
  sceneRocket: 'Roket',
  sceneNone: 'Resim yok',
  pitchMake: 'Kendi oyununu oluştur',
  pitchMakeText: 'Kelimelerini yapıştır; bağlantı, QR kodu, dosya ya da Moodle paketi al. Hesap gerekmez.',
  pitchEmbed: 'Kelimelerin, senin sayfanda',
  pitchEmbedText: 'İki satır bu oyunu her sayfaya ekler.',
  pitchDownload: 'İndir',
  siteFooter: 'Özgür ve açık kaynak (MIT). Google E-Tablo veya yarış kullanmadıkça yazdıklarınız tarayıcınızda kalır.',
};
