import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Russian. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Открыть комнату',
  raceTeams: 'Команды',
  raceTeam: 'Команда {number}',
  raceTest: 'Тест: слово за словом, оценки только в конце',
  raceDictated: 'Этот компьютер произносит каждое слово классу, поэтому темп задаёте вы.',
  raceLock: 'Запереть комнату',
  raceRemove: 'Убрать: {name}',
  raceAdmit: 'Впустить снова: {name}',
  raceNext: 'Следующее слово',
  raceSay: 'Повторить',
  raceNoVoice: 'Нет голоса для этого слова. Закройте проектор, откройте это и произнесите слово сами.',
  raceEnd: 'Завершить гонку',
  raceAgain: 'Новая гонка',
  raceNeedsServer: 'Для гонки нужен сервер. Выполните эту команду в копии проекта и введите показанный адрес.',
  raceServer: 'Адрес сервера гонки',
  raceOffline: 'Сервер гонки не отвечает.',
  raceGone: 'Эта комната закрыта.',
  racePictureLeftOut:
    'Картинка, в адресе которой есть её слово, не показывается: ученики могли бы его прочитать. Замените её своим изображением.',
  raceNoClue: 'Одно слово осталось бы без подсказки. Добавьте к нему подсказку или другую картинку.',
  raceRefused: 'Сервер отказал. Возможно, он заполнен или список слишком велик.',
};
