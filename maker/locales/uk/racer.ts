import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Ukrainian. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'Код на дошці',
  racerJoin: 'Приєднатися',
  racerConnecting: 'З’єднання…',
  racerJoined: 'Ти у грі, {name}!',
  racerWait: 'Зачекай на вчителя.',
  racerTeam: 'Команда {number}',
  racerListen: 'Слухай учителя.',
  racerAnswered: 'Твою відповідь прийнято.',
  racerOver: 'Перегони завершено.',
  racerTally: 'Правильно: {won} з {played}',
  racerRight: 'Правильно',
  racerWrong: 'Неправильно',
  racerOffline: 'Немає зв’язку. З’єднуємося знову…',
  racerReplaced: 'Тепер ти граєш в іншій вкладці або на іншому пристрої.',
  racerPlayHere: 'Грати тут',
  racerRemoved: 'Учитель вилучив тебе з перегонів.',
  racerAsk: 'Я {name}: попросити вчителя впустити мене знову',
  racerAsking: 'Зачекай, поки вчитель тебе впустить…',
  racerNoRoom: 'Перегонів із таким кодом немає. Перевір його і спробуй ще раз.',
  racerLocked: 'Ці перегони не приймають нових гравців.',
  racerNameTaken: 'Це ім’я зайняте. Якщо це не ти, додай літеру прізвища.',
  racerBadToken: 'Введи ім’я ще раз, щоб продовжити.',
  racerRefused: 'Тебе не впустили. Запитай учителя.',
  racerFull: 'У перегонах немає місць. Скажи вчителю.',
  racerTooFast: 'Забагато спроб. Трохи зачекай і спробуй ще раз.',
  racerInvalid: 'Не вдалося. Перевір, що введено.',
  racerUnreachable: 'Не вдається з’єднатися з перегонами. Перевір зв’язок.',
};
