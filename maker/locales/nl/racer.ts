import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Dutch. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'De code op het bord',
  racerJoin: 'Meedoen',
  racerConnecting: 'Verbinden…',
  racerJoined: 'Je doet mee, {name}!',
  racerWait: 'Wacht op je leerkracht.',
  racerTeam: 'Team {number}',
  racerListen: 'Luister naar je leerkracht.',
  racerAnswered: 'Je antwoord is binnen.',
  racerOver: 'De race is afgelopen.',
  racerTally: 'Goed: {won} van de {played}',
  racerRight: 'Goed',
  racerWrong: 'Fout',
  racerOffline: 'Je bent offline. Opnieuw verbinden…',
  racerReplaced: 'Je speelt nu in een ander tabblad of op een ander apparaat.',
  racerPlayHere: 'Hier spelen',
  racerRemoved: 'Je leerkracht heeft je uit de race gehaald.',
  racerAsk: 'Ik ben {name}: vraag de leerkracht om me weer toe te laten',
  racerAsking: 'Wacht tot je leerkracht je toelaat…',
  racerNoRoom: 'Geen enkele race heeft deze code. Controleer hem en probeer het opnieuw.',
  racerLocked: 'Deze race laat geen nieuwe spelers toe.',
  racerNameTaken: 'Die naam is bezet. Ben jij dat niet, voeg dan een letter van je achternaam toe.',
  racerBadToken: 'Geef je naam opnieuw op om verder te gaan.',
  racerRefused: 'Je bent niet toegelaten. Vraag het je leerkracht.',
  racerFull: 'De race is vol. Zeg het tegen je leerkracht.',
  racerTooFast: 'Te veel pogingen. Wacht even en probeer het opnieuw.',
  racerInvalid: 'Dat lukte niet. Controleer wat je hebt getypt.',
  racerUnreachable: 'De race is niet bereikbaar. Controleer je verbinding.',
};
