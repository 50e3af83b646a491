/** A shaking hand loses a code for a moment, so it must be out of view for this long to be shown anew. */
const AWAY_MS = 3000;

/** A function that is told each sighting of a code, and says whether the code has just come into view. */
export function sightings(): (code: string, now: number) => boolean {
  const lastSeen = new Map<string, number>();
  return (code, now) => {
    const before = lastSeen.get(code) ?? -Infinity;
    lastSeen.set(code, now);
    return now - before > AWAY_MS;
  };
}
