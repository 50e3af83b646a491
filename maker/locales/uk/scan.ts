import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Ukrainian. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Сканувати роботи',
  scanStop: 'Зупинити сканування',
  scanHelp: 'Піднесіть до камери QR-код кожного учня. Зображення не зберігається й не надсилається.',
  scanAdded: 'Додано: {name}',
  scanRepeated: 'Уже є: {name}',
  scanElsewhere: 'Збережено, але в іншому завданні: {name}',
  scanNotKept: 'Не збережено: {name}. Приберіть код і покажіть його знову.',
  scanNotHandIn: 'Цей QR-код не є зданою роботою.',
  scanNoCamera: 'Камеру не знайдено. Під’єднайте її або вставте роботи.',
  scanDenied: 'Камеру заблоковано. Дозвольте її в налаштуваннях браузера для цього сайту й спробуйте ще раз.',
  scanInsecure: 'Камера працює лише за адресою https. Натомість вставте роботи.',
  scanCameraFailed: 'Камера не відповідає. Закрийте інші програми, що її використовують, і спробуйте ще раз.',
  scanNotLoaded: 'Не вдалося завантажити сканер. Перевірте з’єднання й оновіть сторінку.',
};
