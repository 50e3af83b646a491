import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Russian. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Сканировать работы',
  scanStop: 'Остановить сканирование',
  scanHelp: 'Поднесите к камере QR-код каждого ученика. Изображение не сохраняется и не отправляется.',
  scanAdded: 'Добавлено: {name}',
  scanRepeated: 'Уже есть: {name}',
  scanElsewhere: 'Сохранено, но в другом задании: {name}',
  scanNotKept: 'Не сохранено: {name}. Уберите код и покажите его снова.',
  scanNotHandIn: 'Этот QR-код не является сданной работой.',
  scanNoCamera: 'Камера не найдена. Подключите её или вставьте работы.',
  scanDenied: 'Камера заблокирована. Разрешите её в настройках браузера для этого сайта и повторите попытку.',
  scanInsecure: 'Камера работает только по адресу https. Вставьте работы вручную.',
  scanCameraFailed: 'Камера не отвечает. Закройте другие приложения, которые её используют, и повторите попытку.',
  scanNotLoaded: 'Не удалось загрузить сканер. Проверьте соединение и обновите страницу.',
};
