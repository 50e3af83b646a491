import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Ukrainian. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Грати в шибеницю',
  navPlay: 'Грати',
  navMake: 'Створити',
  navArcade: 'Аркада',
  navExamples: 'Приклади',
  tabFree: 'Вільна гра',
  tabDaily: 'Слово дня',
  scenePicker: 'Малюнок',
  sceneGallows: 'Шибениця',
  sceneFlower: 'Квітка',
  sceneSnowman: 'Сніговик',
  sceneBalloons: 'Кульки',
  sceneRocket: 'Ракета',
  sceneNone: 'Без малюнка',
  pitchMake: 'Створіть власну гру',
  pitchMakeText: 'Вставте слова й отримайте посилання, QR-код, файл або пакет для Moodle. Без реєстрації.',
  pitchEmbed: 'Ваші слова на вашій сторінці',
  pitchEmbedText: 'Два рядки додадуть цю гру на будь-яку сторінку.',
  pitchDownload: 'Завантажити',
  siteFooter:
    'Вільний і відкритий код (MIT). Усе введене залишається у браузері, якщо ви не використовуєте Google Таблицю або перегони.',
};
