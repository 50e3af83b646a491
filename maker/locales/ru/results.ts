import type { results as english } from '../en/results.js';
import type { Translation } from '../message.js';

/** Russian. Model-written. */
export const results: Translation<typeof english> = {
  resultsTitle: 'Результаты домашней работы',
  resultsPaste: 'Вставьте сообщения учеников',
  resultsPasteHelp: 'Вставьте одну ссылку или весь чат. Сохранятся только работы.',
  resultsAdd: 'Добавить работы',
  resultsNew: 'Новых работ: {count}.',
  resultsRepeated: 'Работ, добавленных ранее: {count}.',
  resultsElsewhere: 'Работ к другим вашим играм: {count}. Они сохранены там.',
  resultsUnknownGame:
    'Работ к играм, которых нет в этом браузере: {count}. Чтобы увидеть их, откройте ссылки на эти игры в конструкторе.',
  resultsCutOff: 'Обрезанных работ: {count}. Попросите прислать ссылки целиком.',
  resultsNoneFound: 'В этом тексте нет работ. Работа — это ссылка, которую ученик получает в конце задания.',
  resultsNotKept: 'Браузер не смог это сохранить. Повторите попытку.',
  resultsEmpty: 'Работ пока нет',
  resultsStepSet: 'Задайте эту игру на дом.',
  resultsStepShare: 'Дайте ученикам ссылку на игру.',
  resultsStepPlay: 'Каждый ученик играет и присылает вам короткую ссылку.',
  resultsStepPaste: 'Откройте эти ссылки или вставьте сообщения сюда.',
  resultsCount: { one: '{count} работа', few: '{count} работы', other: '{count} работ' },
  resultsPupil: 'Ученик',
  resultsScore: 'Результат',
  resultsTime: 'Сдано',
  resultsAttemptHeading: 'Попытка',
  resultsOutOf: 'Сыграно слов',
  resultsSolved: 'Угадано',
  resultsMissed: 'Не угадано',
  resultsNotPlayed: 'Не сыграно',
  resultsMisses: { one: '{count} ошибка', few: '{count} ошибки', other: '{count} ошибок' },
  resultsLegend: 'Маленькое число — количество ошибок.',
  resultsSameName: '{number} из {total} с этим именем',
  resultsSameNameHelp: 'Повтор имени — это вторая попытка или двое тёзок. Учитываются обе работы, пока вы не удалите одну.',
  resultsOldWords: 'В результатах учтены слова, которые вы потом удалили из игры.',
  resultsRemove: 'Удалить работу: {name}',
  resultsRemoved: 'Работа удалена: {name}.',
  resultsUndo: 'Отменить',
  resultsMostMissed: 'Самые трудные слова',
  resultsMissedBy: 'не угадали: {missed} из {total}',
  resultsNoneMissed: 'Все угадали все слова.',
  resultsPractise: 'Создать игру из неугаданных слов',
  resultsPractiseTitle: '{title}: неугаданные слова',
  resultsPractiseUntitled: 'Неугаданные слова',
  resultsCsv: 'Скачать таблицу (CSV)',
  resultsForgery:
    'Ученик, умеющий программировать, может подделать работу. Используйте результаты для тренировки, а не для экзаменов.',
  resultsSheet: 'Таблица класса',
  resultsSheetHelp: 'Работы сами попадают на лист «Homework» вашей таблицы. Здесь видны только те, что вы открыли или вставили.',
  resultsSheetCheck: 'Проверить таблицу',
  resultsSheetChecking: 'Запрос к таблице…',
  resultsSheetSlow: 'Таблица отвечает медленно. Ждём…',
  resultsSheetReady: 'Таблица готова принимать работы.',
  resultsSheetWrongCode:
    'Неверный код класса. Коды на листе «Settings» и в этой игре должны совпадать. Если измените игру, отправьте новую ссылку.',
  resultsSheetNotSetUp:
    'Таблица не настроена. Запустите «setup» в её редакторе Apps Script. Если на листе «Homework» другие столбцы, переименуйте его.',
  resultsSheetUnavailable:
    'Таблица не ответила. Проверьте, что есть сеть, адрес оканчивается на /exec, а веб-приложение доступно всем.',
  resultsSheetOld:
    'Для домашних работ нужно обновить скрипт таблицы. Пока работы ждут на устройствах учеников и отправятся, когда те снова откроют игру.',
  resultsSheetStepCode: 'В таблице выберите «Расширения > Apps Script». Замените код новым скриптом и сохраните.',
  resultsSheetStepDeploy:
    'Выберите «Начать развертывание > Управление развертываниями», измените развертывание, выберите «Новая версия» и нажмите «Начать развертывание».',
  resultsSheetScript: 'Получить новый скрипт',
};
