// Who is in a room. Each function gives the seats after a change, or the same array where there is none.
import { isSameName } from 'hangman-elements';
import { RaceError } from './race-error.js';
import type { RoomRecord, Seat } from './records.js';
import { newSecret } from './secrets.js';

export const changeSeat = (seats: readonly Seat[], seat: Seat | undefined, change: Partial<Seat>): readonly Seat[] =>
  seat ? seats.map((other) => (other === seat ? { ...seat, ...change } : other)) : seats;

function smallestTeam(seats: readonly Seat[], teams: number): number | undefined {
  const sizes = Array.from({ length: teams }, (_, team) => seats.filter((seat) => seat.team === team).length);
  return teams ? sizes.indexOf(Math.min(...sizes)) : undefined;
}

export function join(
  seats: readonly Seat[],
  { name, hash, askHost }: { name: string; hash: string; askHost?: boolean },
  room: RoomRecord,
  most: number,
): readonly Seat[] {
  if (seats.some((seat) => seat.hash === hash)) return seats;
  const taken = seats.find((seat) => isSameName(seat.name, name));
  if (taken) {
    if (!askHost) throw new RaceError('name-taken');
    if (taken.asking === hash) return seats;
    // One device asks at a time, or another could slip in under the host's yes.
    if (taken.asking !== undefined || taken.refused === hash) throw new RaceError('refused');
    return changeSeat(seats, taken, { asking: hash });
  }
  if (room.locked || room.phase === 'ended') throw new RaceError('locked');
  if (seats.length >= most) throw new RaceError('full', `A race has at most ${most} players.`);
  return [...seats, { id: newSecret(6), name, team: smallestTeam(seats, room.teams), hash }];
}

export function admit(seats: readonly Seat[], id: string, isAllowed: boolean): readonly Seat[] {
  const seat = seats.find((other) => other.id === id);
  if (!seat?.asking) return seats;
  const change = isAllowed ? { hash: seat.asking, former: seat.hash } : { refused: seat.asking };
  return changeSeat(seats, seat, { ...change, asking: undefined });
}
