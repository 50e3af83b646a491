import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Spanish. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Abrir la sala',
  raceTeams: 'Equipos',
  raceTeam: 'Equipo {number}',
  raceTest: 'Examen: palabra por palabra, sin notas hasta el final',
  raceDictated: 'Este ordenador dice cada palabra a la clase, así que tú marcas el ritmo.',
  raceLock: 'Bloquear la sala',
  raceRemove: 'Quitar a {name}',
  raceAdmit: 'Dejar volver a {name}',
  raceNext: 'Siguiente palabra',
  raceSay: 'Repetirla',
  raceNoVoice: 'Ninguna voz puede decir esta palabra. Tapa el proyector, abre esto y dila tú.',
  raceEnd: 'Terminar la carrera',
  raceAgain: 'Nueva carrera',
  raceNeedsServer:
    'Una carrera necesita un servidor. Ejecuta este comando en una copia del proyecto y escribe la dirección que muestra.',
  raceServer: 'Dirección del servidor de carreras',
  raceOffline: 'El servidor de carreras no responde.',
  raceGone: 'Esta sala se ha cerrado.',
  racePictureLeftOut:
    'Se omite toda imagen cuya dirección contenga su palabra, porque el alumnado podría leerla. Usa una imagen propia en su lugar.',
  raceNoClue: 'Una palabra se quedaría sin pista. Añádele una pista u otra imagen.',
  raceRefused: 'El servidor lo ha rechazado. Puede que esté lleno o que la lista sea demasiado grande.',
};
