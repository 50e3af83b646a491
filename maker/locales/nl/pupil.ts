import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Dutch. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'Galgje',
  pupilLanguage: 'Taal',
  pupilMakeOwn: 'Maak je eigen spel',
  pupilName: 'Je voornaam',
  pupilNameWhy: 'Je leraar ziet die bij je resultaat.',
  pupilNameAgain: 'Heb je hier al gespeeld? Gebruik dan dezelfde naam om door te gaan.',
  pupilNameNeeded: 'Typ je voornaam om te beginnen.',
  pupilNameKnown: '{name} heeft hier al gespeeld. Ben jij dat?',
  pupilNameMine: 'Ja, dat was ik',
  pupilNameShared: 'Nee, ik heet ook zo',
  pupilNameInitial: 'Zet de eerste letter van je achternaam erbij.',
  pupilStart: 'Start',
  pupilPlayingAs: 'Je speelt als {name}',
  pupilContinueAs: 'Doorgaan als {name}',
  pupilSomeoneElse: 'Beginnen als iemand anders',
  pupilSomeoneElseAsk: 'Als iemand anders bij het eerste woord beginnen?',
  pupilPlaceLost: 'Het huidige spel gaat verloren.',
  pupilCancel: 'Annuleren',
  pupilReading: 'Makkelijker lezen',
  pupilLarger: 'Grotere tekst',
  pupilSpaced: 'Meer ruimte',
  pupilEarlyFont: 'Letters voor beginnende lezers',
  pupilClose: 'Sluiten',
  pupilWriteIt: 'Afdekken en schrijven',
  pupilFirstTries: 'In één keer goed: {won} van {played}',
  pupilReview: 'Woorden om te herhalen: {count}',
  pupilBack: 'Terug naar het spel',
};
