// The Players tab, the only one that holds emails.
import { isId, type Fields } from '../src/core/scores/fields.js';
import { checkEmail, checkName, emailTaken, unknownEmail } from '../src/core/scores/players.js';
import { ScoreError } from '../src/core/scores/score-error.js';
import type { Player } from '../src/core/scores/types.js';
import { Tab, type Layout, type Spreadsheet } from './tab.js';

export const PLAYERS: Layout = { name: 'Players', headings: ['Player id', 'Name', 'Email', 'Signed up'] };

function find(rows: readonly unknown[][], email: string): Player | undefined {
  // The teacher may have corrected an email by hand.
  const row = rows.find((cells) => String(cells[2]).trim().toLowerCase() === email);
  return row && { id: String(row[0]), name: String(row[1]) };
}

export function signUp(spreadsheet: Spreadsheet, request: Fields): Player {
  const { id } = request;
  const name = checkName(request.name);
  const email = checkEmail(request.email);
  if (!isId(id)) throw new ScoreError('unavailable', 'A sign-up needs an id.');
  const tab = new Tab(spreadsheet, PLAYERS);
  const rows = tab.rows();
  const known = find(rows, email);
  // The same id again is a retry whose first reply was lost.
  if (known?.id === id) return known;
  if (known) throw emailTaken();
  if (rows.some(([other]) => other === id)) throw new ScoreError('unavailable', 'Another player has that id.');
  tab.append([[id, name, email, new Date()]]);
  return { id, name };
}

export function signIn(spreadsheet: Spreadsheet, request: Fields): Player {
  const player = find(new Tab(spreadsheet, PLAYERS).rows(), checkEmail(request.email));
  if (player) return player;
  throw unknownEmail();
}
