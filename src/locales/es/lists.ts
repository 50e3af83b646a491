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
  listCheck: 'Revisa: {subject}',
  listNotKept: 'La lista es demasiado larga para guardarla. Solo dura esta visita.',
};
