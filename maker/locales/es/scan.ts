import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Spanish. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Escanear entregas',
  scanStop: 'Dejar de escanear',
  scanHelp: 'Acerca a la cámara el código QR de cada alumno. No se guarda ni se envía ninguna imagen.',
  scanAdded: 'Entrega añadida: {name}',
  scanRepeated: 'Ya estaba: {name}',
  scanElsewhere: 'Guardada, pero es de otra tarea: {name}',
  scanNotKept: 'No se guardó: {name}. Aparta el código y muéstralo de nuevo.',
  scanNotHandIn: 'Este código QR no es una entrega.',
  scanNoCamera: 'No se encontró ninguna cámara. Conecta una o pega las entregas.',
  scanDenied: 'La cámara está bloqueada. Permítela en los ajustes del navegador para este sitio y vuelve a intentarlo.',
  scanInsecure: 'La cámara solo funciona en una dirección https. Pega las entregas.',
  scanCameraFailed: 'La cámara no responde. Cierra otras aplicaciones que la usen y vuelve a intentarlo.',
  scanNotLoaded: 'No se pudo cargar el escáner. Comprueba la conexión y recarga la página.',
};
