import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Turkish. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'Liste nasıl okunsun?',
  listAsWritten: 'Yazıldığı gibi',
  listNotation: 'Ders kitabı gösterimi olarak',
  listAlternating: 'Her ikinci satır ipucu',
  listBlocks: 'Her blok kelimesiyle başlıyor',
  listSpaces: 'Kelimeleri boşluklar ayırıyor',
  listItems: 'Her öğe bir kelime',
  listColumns: 'Her sütun bir kategori',
  listWhole: 'Her satır bütün olarak oynanır',
  listPairs: 'Her satırda kelime ve ipucu var',
  listHeadings: 'Bazı satırlar kategori',
  listCategoryColumn: 'Bir sütun kategori',
  listOtherColumn: 'Kelimeler başka bir sütunda',
  listNoTitle: 'İlk satır da bir kelime',
  listTitle: 'İlk satır başlık',
  listSplit: 'İkiye bölündü: {subject}',
  listHeading: 'Başlık olarak okundu: {subject}',
};
