import type { results as english } from '../en/results.js';
import type { Translation } from '../message.js';

/** Spanish. Model-written. */
export const results: Translation<typeof english> = {
  resultsTitle: 'Resultados de la tarea',
  resultsPaste: 'Pega los mensajes de tus alumnos',
  resultsPasteHelp: 'Pega un enlace o un chat entero. Solo se guardan las entregas.',
  resultsAdd: 'Añadir entregas',
  resultsNew: { one: '{count} entrega nueva.', other: '{count} entregas nuevas.' },
  resultsRepeated: { one: '{count} entrega ya estaba aquí.', other: '{count} entregas ya estaban aquí.' },
  resultsElsewhere: {
    one: '{count} entrega es de otro juego tuyo y se guarda allí.',
    other: '{count} entregas son de otros juegos tuyos y se guardan allí.',
  },
  resultsUnknownGame: {
    one: '{count} entrega es de un juego que no está en este navegador. Abre su enlace en el editor para verla.',
    other: '{count} entregas son de juegos que no están en este navegador. Abre sus enlaces en el editor para verlas.',
  },
  resultsCutOff: {
    one: '{count} entrega está cortada. Pide otra vez el enlace completo.',
    other: '{count} entregas están cortadas. Pide otra vez los enlaces completos.',
  },
  resultsNoneFound: 'Este texto no tiene entregas. Una entrega es el enlace que el alumno recibe al terminar la tarea.',
  resultsNotKept: 'El navegador no pudo guardarlo. Prueba otra vez.',
  resultsEmpty: 'Aún no hay entregas',
  resultsStepSet: 'Manda este juego como tarea.',
  resultsStepShare: 'Da a tus alumnos el enlace del juego.',
  resultsStepPlay: 'Cada alumno juega y te envía un enlace corto.',
  resultsStepPaste: 'Abre esos enlaces o pega aquí los mensajes.',
  resultsCount: { one: '{count} entrega', other: '{count} entregas' },
  resultsPupil: 'Alumno',
  resultsScore: 'Puntuación',
  resultsTime: 'Entregado',
  resultsAttemptHeading: 'Intento',
  resultsOutOf: 'Palabras jugadas',
  resultsSolved: 'Acertadas',
  resultsMissed: 'Falladas',
  resultsNotPlayed: 'Sin jugar',
  resultsMisses: { one: '{count} error', other: '{count} errores' },
  resultsLegend: 'El número pequeño indica los errores.',
  resultsSameName: '{number} de {total} con este nombre',
  resultsSameNameHelp:
    'Un nombre repetido es un segundo intento o dos alumnos que se llaman igual. Ambos cuentan hasta que quites uno.',
  resultsOldWords: 'Las puntuaciones incluyen palabras que ya quitaste del juego.',
  resultsRemove: 'Quitar la entrega de {name}',
  resultsRemoved: 'Se quitó la entrega de {name}.',
  resultsUndo: 'Deshacer',
  resultsMostMissed: 'Palabras más falladas',
  resultsMissedBy: 'fallada por {missed} de {total}',
  resultsNoneMissed: 'Nadie falló ninguna palabra.',
  resultsPractise: 'Crear un juego con las falladas',
  resultsPractiseTitle: '{title}: palabras falladas',
  resultsPractiseUntitled: 'Palabras falladas',
  resultsCsv: 'Descargar para hoja de cálculo (CSV)',
  resultsForgery:
    'Un alumno que sepa programar podría falsificar una entrega. Usa estos resultados para practicar, no para exámenes.',
  resultsSheet: 'Tu hoja de clase',
  resultsSheetHelp:
    'Las entregas llegan solas a la pestaña «Homework» de tu hoja. Esta página solo muestra las que abras o pegues.',
  resultsSheetCheck: 'Comprobar mi hoja',
  resultsSheetChecking: 'Consultando tu hoja…',
  resultsSheetSlow: 'Tu hoja tarda en responder. Seguimos esperando…',
  resultsSheetReady: 'Tu hoja está lista para las tareas.',
  resultsSheetWrongCode:
    'El código de clase es incorrecto. El de la pestaña «Settings» de la hoja y el de este juego deben coincidir. Si cambias el juego, comparte su nuevo enlace.',
  resultsSheetNotSetUp:
    'Tu hoja no está configurada. Ejecuta «setup» en su editor de Apps Script. Si su pestaña «Homework» tiene otras columnas, cámbiale el nombre.',
  resultsSheetUnavailable:
    'Tu hoja no respondió. Revisa la conexión, que la dirección termine en /exec y que cualquier persona tenga acceso a la aplicación web.',
  resultsSheetOld:
    'Hay que actualizar el script de tu hoja para las tareas. Hasta entonces, las entregas esperan en los dispositivos de tus alumnos y se envían cuando vuelven a abrir el juego.',
  resultsSheetStepCode: 'En la hoja, elige Extensiones > Apps Script. Sustituye el código por el nuevo script y guárdalo.',
  resultsSheetStepDeploy:
    'Elige Implementar > Gestionar implementaciones, edita la tuya, elige Nueva versión y pulsa Implementar.',
  resultsSheetScript: 'Obtener el nuevo script',
};
