import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'No se pudo cargar {subject}. Revisa el nombre y la carpeta.',
  errorNetwork: 'No se pudo acceder a {subject}. Revisa la conexión y los permisos del sitio (CORS).',
  errorFilePage: 'Una página abierta como archivo no puede cargar listas. Usa words="…" o un servidor web.',
  errorSource: 'Error en la fuente de palabras: {subject}',
  errorSheet: 'No se pudo abrir la hoja. Compártela con «Cualquier persona con el enlace».',
  errorUnreadable: 'El archivo ({subject}) no se puede leer como lista. Guárdalo como texto o CSV.',
  errorEmpty: 'La lista no tiene palabras. Escribe una por línea.',
  errorEncoding: 'Se omiten las palabras ilegibles. Guarda la lista como UTF-8 o usa encoding="…".',
  errorTooLarge: 'La lista supera {subject}. Usa una más corta.',
  errorNoMatch: 'Ninguna palabra cumple {subject}. Cambia eso o la lista.',
  errorOption: '{subject} no se permite. Corrígelo o quítalo.',
  errorWord: '«{subject}» no tiene letras que adivinar. Cambia la palabra o usa alphabet="…".',
  errorHan: 'Los caracteres chinos de «{subject}» no se pueden adivinar. Escribe su lectura.',
  errorPicture: 'Es una imagen. Escribe o pega sus palabras.',
  errorLocked: 'El archivo tiene contraseña. Quítala o pega sus palabras.',
  errorCopyWords: 'Abre el archivo ({subject}), copia y pega sus palabras.',
  errorTooDeep: 'El archivo tiene demasiados niveles anidados. Usa una lista simple.',
  errorNoClue: 'Esta palabra no tiene pista ni imagen, así que la ronda no puede empezar.',
  errorDamaged: 'El archivo está dañado. Guárdalo de nuevo o pega sus palabras.',
};
