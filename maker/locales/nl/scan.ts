import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Dutch. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Inzendingen scannen',
  scanStop: 'Stoppen met scannen',
  scanHelp: 'Houd de QR-code van elke leerling voor de camera. Er wordt geen beeld bewaard of verstuurd.',
  scanAdded: 'Toegevoegd: {name}',
  scanRepeated: 'Was er al: {name}',
  scanElsewhere: 'Bewaard, maar bij een andere opdracht: {name}',
  scanNotKept: 'Niet opgeslagen: {name}. Haal de code weg en toon hem opnieuw.',
  scanNotHandIn: 'Deze QR-code is geen inzending.',
  scanNoCamera: 'Geen camera gevonden. Sluit er een aan, of plak de inzendingen.',
  scanDenied: 'De camera is geblokkeerd. Sta hem toe in de browserinstellingen voor deze site en probeer het opnieuw.',
  scanInsecure: 'De camera werkt alleen op een https-adres. Plak de inzendingen.',
  scanCameraFailed: 'De camera reageert niet. Sluit andere apps die hem gebruiken en probeer het opnieuw.',
  scanNotLoaded: 'De scanner kon niet worden geladen. Controleer de verbinding en laad de pagina opnieuw.',
};
