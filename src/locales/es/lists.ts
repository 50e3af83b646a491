import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Spanish. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Palabras: {count}',
  listWord: 'Palabra',
  listImage: 'Imagen',
  listAudio: 'Sonido',
  listUnused: 'Sin usar',
  listSwap: 'Intercambiar palabra y pista',
  listCancel: 'Cancelar',
  listGarbled: 'Algunas letras no se leen. ¿Cuál es correcto?',
  listSkip: 'Omitir esas palabras',
  listLine: 'línea {number}',
  listSkipped: 'Se omite: {subject}',
  listSplit: 'Dividido en dos: {subject}',
  listHeading: 'Leído como título: {subject}',
  listCheck: 'Revisa: {subject}',
  listNotKept: 'La lista es demasiado larga para guardarla. Solo dura esta visita.',
  errorPicture: 'Es una imagen. Escribe o pega sus palabras.',
  errorOldOffice: 'Guarda el archivo como .xlsx o .docx, o pega sus palabras.',
  errorLocked: 'El archivo tiene contraseña. Quítala o pega sus palabras.',
  errorCopyWords: 'Abre el archivo ({subject}), copia y pega sus palabras.',
  errorDamaged: 'El archivo está dañado. Guárdalo de nuevo o pega sus palabras.',
};
