import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Czech. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Otevřít místnost',
  raceTeams: 'Týmy',
  raceTeam: 'Tým {number}',
  raceTest: 'Test: slovo po slovu, hodnocení až na konci',
  raceDictated: 'Tento počítač říká každé slovo třídě, takže tempo určujete vy.',
  raceLock: 'Zamknout místnost',
  raceRemove: 'Odebrat: {name}',
  raceAdmit: 'Pustit zpět: {name}',
  raceNext: 'Další slovo',
  raceSay: 'Říct znovu',
  raceNoVoice: 'Toto slovo neumí říct žádný hlas. Zakryjte projektor, otevřete toto a řekněte ho sami.',
  raceEnd: 'Ukončit závod',
  raceAgain: 'Nový závod',
  raceNeedsServer: 'Závod potřebuje server. Spusťte tento příkaz v kopii projektu a zadejte adresu, kterou vypíše.',
  raceServer: 'Adresa serveru závodu',
  raceOffline: 'Server závodu neodpovídá.',
  raceGone: 'Tato místnost je zavřená.',
  racePictureLeftOut:
    'Obrázek, jehož adresa obsahuje dané slovo, se vynechá, protože by si ho žáci mohli přečíst. Použijte místo něj vlastní obrázek.',
  raceNoClue: 'Jedno slovo by nemělo žádné vodítko. Přidejte k němu nápovědu nebo jiný obrázek.',
  raceRefused: 'Server to odmítl. Může být plný, nebo je seznam příliš velký.',
};
