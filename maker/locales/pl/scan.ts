import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Polish. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Skanuj prace',
  scanStop: 'Zakończ skanowanie',
  scanHelp: 'Pokaż kamerze kod QR każdego ucznia. Żaden obraz nie jest zapisywany ani wysyłany.',
  scanAdded: 'Dodano: {name}',
  scanRepeated: 'Już jest: {name}',
  scanElsewhere: 'Zapisano, ale w innym zadaniu: {name}',
  scanNotKept: 'Nie zapisano: {name}. Odsuń kod i pokaż go ponownie.',
  scanNotHandIn: 'Ten kod QR nie jest oddaną pracą.',
  scanNoCamera: 'Nie znaleziono kamery. Podłącz ją albo wklej prace.',
  scanDenied: 'Kamera jest zablokowana. Zezwól na nią w ustawieniach przeglądarki dla tej strony i spróbuj ponownie.',
  scanInsecure: 'Kamera działa tylko pod adresem https. Zamiast tego wklej prace.',
  scanCameraFailed: 'Kamera nie odpowiada. Zamknij inne aplikacje, które jej używają, i spróbuj ponownie.',
  scanNotLoaded: 'Nie udało się wczytać skanera. Sprawdź połączenie i odśwież stronę.',
};
