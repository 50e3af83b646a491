import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Czech. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Skenovat úkoly',
  scanStop: 'Ukončit skenování',
  scanHelp: 'Ukažte kameře QR kód každého žáka. Žádný obraz se neukládá ani neodesílá.',
  scanAdded: 'Přidáno: {name}',
  scanRepeated: 'Už tu je: {name}',
  scanElsewhere: 'Uloženo, ale k jinému zadání: {name}',
  scanNotKept: 'Neuloženo: {name}. Dejte kód pryč a ukažte ho znovu.',
  scanNotHandIn: 'Tento QR kód není odevzdaný úkol.',
  scanNoCamera: 'Kamera nebyla nalezena. Připojte ji, nebo úkoly vložte.',
  scanDenied: 'Kamera je blokována. Povolte ji v nastavení prohlížeče pro tento web a zkuste to znovu.',
  scanInsecure: 'Kamera funguje jen na adrese https. Úkoly místo toho vložte.',
  scanCameraFailed: 'Kamera neodpovídá. Zavřete jiné aplikace, které ji používají, a zkuste to znovu.',
  scanNotLoaded: 'Skener se nepodařilo načíst. Zkontrolujte připojení a obnovte stránku.',
};
