import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** French. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'Le code au tableau',
  racerJoin: 'Rejoindre',
  racerConnecting: 'Connexion…',
  racerJoined: 'Tu es dans la course, {name} !',
  racerWait: 'Attends ton professeur.',
  racerTeam: 'Équipe {number}',
  racerListen: 'Écoute ton professeur.',
  racerAnswered: 'Ta réponse est enregistrée.',
  racerOver: 'La course est terminée.',
  racerTally: 'Bonnes réponses : {won} sur {played}',
  racerRight: 'Juste',
  racerWrong: 'Faux',
  racerOffline: 'Tu es hors ligne. Reconnexion…',
  racerReplaced: 'Tu joues maintenant dans un autre onglet ou sur un autre appareil.',
  racerPlayHere: 'Jouer ici',
  racerRemoved: 'Ton professeur a retiré ton nom de la course.',
  racerAsk: 'Je suis {name} : demander au professeur de me laisser revenir',
  racerAsking: 'Attends que ton professeur te laisse entrer…',
  racerNoRoom: 'Aucune course n’a ce code. Vérifie-le et réessaie.',
  racerLocked: 'Cette course n’accepte plus de joueurs.',
  racerNameTaken: 'Ce prénom est pris. Si ce n’est pas toi, ajoute une lettre de ton nom.',
  racerBadToken: 'Redonne ton prénom pour continuer.',
  racerRefused: 'Ta demande a été refusée. Demande à ton professeur.',
  racerFull: 'La course est complète. Préviens ton professeur.',
  racerTooFast: 'Trop d’essais. Attends un peu et réessaie.',
  racerInvalid: 'Ça n’a pas marché. Vérifie ce que tu as écrit.',
  racerUnreachable: 'La course est injoignable. Vérifie ta connexion.',
};
