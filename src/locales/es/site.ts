import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Spanish. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Juega al ahorcado',
  navPlay: 'Jugar',
  navMake: 'Crear',
  navArcade: 'Arcade',
  navExamples: 'Ejemplos',
  tabFree: 'Juego libre',
  tabDaily: 'Palabra del día',
  scenePicker: 'Dibujo',
  sceneGallows: 'Horca',
  sceneFlower: 'Flor',
  sceneSnowman: 'Muñeco de nieve',
  sceneBalloons: 'Globos',
  sceneRocket: 'Cohete',
  sceneNone: 'Sin dibujo',
  pitchMake: 'Crea tu propio juego',
  pitchMakeText: 'Pega tus palabras y obtén un enlace, un código QR, un archivo o un paquete para Moodle. Sin cuenta.',
  pitchEmbed: 'Tus palabras, en tu página',
  pitchEmbedText: 'Dos líneas ponen este juego en cualquier página.',
  pitchDownload: 'Descargar',
  siteFooter:
    'Libre y de código abierto (MIT). Lo que escribes se queda en tu navegador, salvo que uses una hoja de Google o una carrera.',
};
