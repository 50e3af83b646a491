import { isLocal, useClassAddress } from '../../outputs/link.js';

/** The race's server marks its pages, so that no other host is asked a question that it would answer with an error. */
function isFromRaceServer(): boolean {
  const [page] = performance.getEntriesByType('navigation') as Partial<PerformanceNavigationTiming>[];
  return !!page?.serverTiming?.some(({ name }) => name === 'race');
}

/** She may open the maker as `localhost` on a server that the class reaches by another address. It never rejects. */
export async function findClassAddress(): Promise<void> {
  if (!isLocal() || !isFromRaceServer()) return;
  try {
    const { raceAddress } = await import('hangman-elements-server/client');
    useClassAddress(await raceAddress(location.origin));
  } catch {
    // The maker then warns that its links open only here.
  }
}
