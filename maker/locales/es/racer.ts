import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Spanish. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'El código de la pizarra',
  racerJoin: 'Entrar',
  racerConnecting: 'Conectando…',
  racerJoined: '¡Ya estás dentro, {name}!',
  racerWait: 'Espera a tu profe.',
  racerTeam: 'Equipo {number}',
  racerListen: 'Escucha a tu profe.',
  racerAnswered: 'Tu respuesta ha llegado.',
  racerOver: 'La carrera ha terminado.',
  racerTally: 'Aciertos: {won} de {played}',
  racerRight: 'Bien',
  racerWrong: 'Mal',
  racerOffline: 'No tienes conexión. Reconectando…',
  racerReplaced: 'Ahora juegas en otra pestaña o en otro dispositivo.',
  racerPlayHere: 'Jugar aquí',
  racerRemoved: 'Tu profe te ha sacado de la carrera.',
  racerAsk: 'Soy {name}: pedir a mi profe que me deje volver',
  racerAsking: 'Esperando a que tu profe te deje entrar…',
  racerNoRoom: 'Ninguna carrera tiene este código. Revísalo y prueba otra vez.',
  racerLocked: 'Esta carrera no admite más jugadores.',
  racerNameTaken: 'Ese nombre ya está en uso. Si no eres tú, añade una letra de tu apellido.',
  racerBadToken: 'Escribe tu nombre otra vez para seguir.',
  racerRefused: 'No te han dejado entrar. Pregunta a tu profe.',
  racerFull: 'La carrera está llena. Avisa a tu profe.',
  racerTooFast: 'Demasiados intentos. Espera un momento y prueba otra vez.',
  racerInvalid: 'No ha funcionado. Revisa lo que has escrito.',
  racerUnreachable: 'No se puede conectar con la carrera. Revisa tu conexión.',
};
