import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** French. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Scanner les devoirs',
  scanStop: 'Arrêter le scan',
  scanHelp: 'Présentez le code QR de chaque élève à la caméra. Aucune image n’est gardée ni envoyée.',
  scanAdded: 'Ajouté : {name}',
  scanRepeated: 'Déjà là : {name}',
  scanElsewhere: 'Gardé, mais pour un autre devoir : {name}',
  scanNotKept: 'Non enregistré : {name}. Retirez le code, puis montrez-le de nouveau.',
  scanNotHandIn: 'Ce code QR n’est pas un devoir rendu.',
  scanNoCamera: 'Aucune caméra trouvée. Branchez-en une, ou collez les devoirs.',
  scanDenied: 'La caméra est bloquée. Autorisez-la dans les réglages du navigateur pour ce site, puis réessayez.',
  scanInsecure: 'La caméra ne fonctionne qu’à une adresse https. Collez plutôt les devoirs.',
  scanCameraFailed: 'La caméra ne répond pas. Fermez les autres applications qui l’utilisent, puis réessayez.',
  scanNotLoaded: 'Le scanner n’a pas pu être chargé. Vérifiez la connexion, puis rechargez la page.',
};
