// The Players tab, the only one that holds emails and codes. No reply depends on whether an email is in it, unless the
// request has that player's code or id.
import { isId, isText, type Fields } from '../src/core/scores/fields.js';
import { checkEmail, checkName } from '../src/core/scores/players.js';
import { ScoreError } from '../src/core/scores/score-error.js';
import type { Player } from '../src/core/scores/types.js';
import { Tab, type Layout, type Spreadsheet } from './tab.js';

const CODE = 'Player code';
const MAX_CODE_LENGTH = 100;
/** The zero of each set of digits that a pupil's keyboard may type: full-width, Arabic, Persian, Devanagari and Thai. */
const ZEROS = [0xff10, 0x660, 0x6f0, 0x966, 0xe50];

export const PLAYERS: Layout = { name: 'Players', headings: ['Player id', 'Name', 'Email', 'Signed up', CODE] };

/** Eight digits, which every keyboard has. The last 12 hex digits of a UUID are all random. */
function newCode(): string {
  const digits = String(parseInt(Utilities.getUuid().slice(-12), 16) % 1e8).padStart(8, '0');
  return `${digits.slice(0, 4)}-${digits.slice(4)}`;
}

/** The form in which codes are compared: lower case with ASCII digits, and no spaces or punctuation. */
function plainCode(code: string): string {
  const ascii = code.replace(/\p{Nd}/gu, (digit) =>
    String(ZEROS.map((zero) => digit.charCodeAt(0) - zero).find((value) => value >= 0 && value <= 9) ?? digit),
  );
  return ascii.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
}

/** Also gives a code to each player who has none: one from before there were codes, or one whose cell the teacher cleared. */
export function openPlayers(spreadsheet: Spreadsheet): { tab: Tab; players: (Required<Player> & { email: string })[] } {
  Tab.addLastColumn(spreadsheet, PLAYERS);
  const tab = new Tab(spreadsheet, PLAYERS);
  const players = tab.rows().flatMap(([id, name, email, , cell], index) => {
    if (id === '') return [];
    const code = plainCode(String(cell)) ? String(cell) : newCode();
    if (code !== String(cell)) tab.setText(index, CODE, code);
    // The teacher may have corrected an email by hand.
    return { id: String(id), name: String(name), email: String(email).trim().toLowerCase(), code };
  });
  return { tab, players };
}

/** An email that is in use gets a second player, since a refusal would show that it had signed up. */
export function signUp(spreadsheet: Spreadsheet, request: Fields): Player {
  const { id } = request;
  const name = checkName(request.name);
  const email = checkEmail(request.email);
  if (!isId(id)) throw new ScoreError('unavailable', 'A sign-up needs an id.');
  const { tab, players } = openPlayers(spreadsheet);
  const known = players.find((player) => player.id === id);
  // The same id again is a retry whose first reply was lost.
  if (known?.email === email) return { id, name: known.name, code: known.code };
  if (known) throw new ScoreError('unavailable', 'Another player has that id.');
  const code = newCode();
  tab.append([[id, name, email, new Date(), code]]);
  return { id, name, code };
}

export function signIn(spreadsheet: Spreadsheet, request: Fields): Player {
  const email = checkEmail(request.email);
  const given = isText(request.code, MAX_CODE_LENGTH) ? plainCode(request.code) : '';
  const known = openPlayers(spreadsheet).players.find((player) => player.email === email && plainCode(player.code) === given);
  if (known) return { id: known.id, name: known.name, code: known.code };
  throw new ScoreError('unknown-email', "No player has that email and code. The codes are in the sheet's Players tab.");
}
