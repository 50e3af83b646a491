import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Greek. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Παίξε κρεμάλα',
  navPlay: 'Παίξε',
  navMake: 'Φτιάξε',
  navArcade: 'Arcade',
  navExamples: 'Δείγματα',
  tabFree: 'Ελεύθερο παιχνίδι',
  tabDaily: 'Λέξη της ημέρας',
  scenePicker: 'Εικόνα',
  sceneGallows: 'Κρεμάλα',
  sceneFlower: 'Λουλούδι',
  sceneSnowman: 'Χιονάνθρωπος',
  sceneBalloons: 'Μπαλόνια',
  sceneRocket: 'Πύραυλος',
  sceneNone: 'Χωρίς εικόνα',
  pitchMake: 'Φτιάξε το δικό σου παιχνίδι',
  pitchMakeText: 'Επικόλλησε τις λέξεις σου και πάρε σύνδεσμο, κωδικό QR, αρχείο ή πακέτο Moodle. Χωρίς λογαριασμό.',
  pitchEmbed: 'Οι λέξεις σου, στη σελίδα σου',
  pitchEmbedText: 'Δύο γραμμές βάζουν το παιχνίδι σε κάθε σελίδα.',
  pitchDownload: 'Λήψη',
  siteFooter:
    'Ελεύθερο και ανοιχτού κώδικα (MIT). Ό,τι γράφετε μένει στο πρόγραμμα περιήγησης, εκτός αν χρησιμοποιείτε φύλλο Google ή αγώνα.',
};
