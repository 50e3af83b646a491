import type { results as english } from '../en/results.js';
import type { Translation } from '../message.js';

/** Ukrainian. Model-written. */
export const results: Translation<typeof english> = {
  resultsTitle: 'Результати домашньої роботи',
  resultsPaste: 'Вставте повідомлення учнів',
  resultsPasteHelp: 'Вставте одне посилання або весь чат. Збережуться лише роботи.',
  resultsAdd: 'Додати роботи',
  resultsNew: 'Нових робіт: {count}.',
  resultsRepeated: 'Робіт, доданих раніше: {count}.',
  resultsElsewhere: 'Робіт до інших ваших ігор: {count}. Їх збережено там.',
  resultsUnknownGame:
    'Робіт до ігор, яких немає в цьому браузері: {count}. Щоб побачити їх, відкрийте посилання на ці ігри в конструкторі.',
  resultsCutOff: 'Обрізаних робіт: {count}. Попросіть надіслати повні посилання.',
  resultsNoneFound: 'У цьому тексті немає робіт. Робота — це посилання, яке учень отримує наприкінці завдання.',
  resultsNotKept: 'Браузер не зміг це зберегти. Спробуйте ще раз.',
  resultsEmpty: 'Робіт поки немає',
  resultsStepSet: 'Задайте цю гру додому.',
  resultsStepShare: 'Дайте учням посилання на гру.',
  resultsStepPlay: 'Кожен учень грає й надсилає вам коротке посилання.',
  resultsStepPaste: 'Відкрийте ці посилання або вставте повідомлення сюди.',
  resultsCount: { one: '{count} робота', few: '{count} роботи', other: '{count} робіт' },
  resultsPupil: 'Учень',
  resultsScore: 'Результат',
  resultsTime: 'Здано',
  resultsAttemptHeading: 'Спроба',
  resultsOutOf: 'Зіграно слів',
  resultsSolved: 'Вгадано',
  resultsMissed: 'Не вгадано',
  resultsNotPlayed: 'Не зіграно',
  resultsMisses: { one: '{count} помилка', few: '{count} помилки', other: '{count} помилок' },
  resultsLegend: 'Маленьке число — кількість помилок.',
  resultsSameName: '{number} з {total} із цим ім’ям',
  resultsSameNameHelp: 'Повтор імені — це друга спроба або двоє тезок. Враховуються обидві роботи, доки ви не видалите одну.',
  resultsOldWords: 'У результатах враховано слова, які ви згодом видалили з гри.',
  resultsRemove: 'Видалити роботу: {name}',
  resultsRemoved: 'Роботу видалено: {name}.',
  resultsUndo: 'Скасувати',
  resultsMostMissed: 'Найважчі слова',
  resultsMissedBy: 'не вгадали: {missed} з {total}',
  resultsNoneMissed: 'Усі вгадали всі слова.',
  resultsPractise: 'Створити гру з невгаданих слів',
  resultsPractiseTitle: '{title}: невгадані слова',
  resultsPractiseUntitled: 'Невгадані слова',
  resultsCsv: 'Завантажити таблицю (CSV)',
  resultsForgery:
    'Учень, який уміє програмувати, може підробити роботу. Використовуйте результати для тренування, а не для іспитів.',
  resultsSheet: 'Таблиця класу',
  resultsSheetHelp: 'Роботи самі потрапляють на аркуш «Homework» вашої таблиці. Тут видно лише ті, які ви відкрили або вставили.',
  resultsSheetCheck: 'Перевірити таблицю',
  resultsSheetChecking: 'Запит до таблиці…',
  resultsSheetSlow: 'Таблиця відповідає повільно. Чекаємо…',
  resultsSheetReady: 'Таблиця готова приймати роботи.',
  resultsSheetWrongCode:
    'Неправильний код класу. Коди на аркуші «Settings» і в цій грі мають збігатися. Якщо зміните гру, надішліть нове посилання.',
  resultsSheetNotSetUp:
    'Таблицю не налаштовано. Запустіть «setup» у її редакторі Apps Script. Якщо на аркуші «Homework» інші стовпці, перейменуйте його.',
  resultsSheetUnavailable:
    'Таблиця не відповіла. Перевірте, чи є мережа, чи закінчується адреса на /exec і чи всі мають доступ до вебдодатка.',
  resultsSheetOld:
    'Для домашніх робіт треба оновити скрипт таблиці. Доти роботи чекають на пристроях учнів і надішлються, коли ті знову відкриють гру.',
  resultsSheetStepCode: 'У таблиці виберіть «Розширення > Apps Script». Замініть код новим скриптом і збережіть.',
  resultsSheetStepDeploy:
    'Виберіть «Ввести в дію (Deploy) > Керувати введеннями в дію», відредагуйте своє, виберіть «Нова версія» й натисніть «Ввести в дію».',
  resultsSheetScript: 'Отримати новий скрипт',
};
