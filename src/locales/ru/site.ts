import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Russian. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Играть в виселицу',
  navPlay: 'Играть',
  navMake: 'Создать',
  navArcade: 'Аркада',
  navExamples: 'Примеры',
  tabFree: 'Свободная игра',
  tabDaily: 'Слово дня',
  scenePicker: 'Рисунок',
  sceneGallows: 'Виселица',
  sceneFlower: 'Цветок',
  sceneSnowman: 'Снеговик',
  sceneBalloons: 'Шарики',
  sceneRocket: 'Ракета',
  sceneNone: 'Без рисунка',
  pitchMake: 'Создайте свою игру',
  pitchMakeText: 'Вставьте слова и получите ссылку, QR-код, файл или пакет для Moodle. Без регистрации.',
  pitchEmbed: 'Ваши слова на вашей странице',
  pitchEmbedText: 'Две строки добавят эту игру на любую страницу.',
  pitchDownload: 'Скачать',
  siteFooter:
    'Свободный и открытый код (MIT). Всё введённое остаётся в браузере, если вы не используете Google Таблицу или гонку.',
};
