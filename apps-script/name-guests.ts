import { fieldsOf, isId, isList, type Fields } from '../src/core/scores/fields.js';
import { isNameless, type GuestName } from '../src/core/scores/guests.js';
import { checkName } from '../src/core/scores/players.js';
import { ScoreError } from '../src/core/scores/score-error.js';
import { MAX_BATCH, type Settlement } from '../src/core/scores/sheet/protocol.js';
import { HISTORY } from './history.js';
import { SCORES } from './scores.js';
import { Tab, type Spreadsheet } from './tab.js';

function accept(input: unknown): GuestName | undefined {
  const { id, name } = fieldsOf(input);
  try {
    return isId(id) ? { id, name: checkName(name) } : undefined;
  } catch {
    return undefined;
  }
}

/** History says whether a result is still nameless, so it is written last: a run that dies halfway is finished by the retry. */
function giveName(history: Tab, scores: Tab, { id, name }: GuestName): void {
  const logged = history.ids().indexOf(id);
  if (logged < 0 || !isNameless({ playerId: history.text(logged, 'Player id'), name: history.text(logged, 'Name') })) return;
  const listed = scores.ids().indexOf(id);
  // The teacher may have typed a name there already.
  if (listed >= 0 && !scores.text(listed, 'Name')) scores.setText(listed, 'Name', name);
  history.setText(logged, 'Name', name);
}

/** Answers for each name apart, so that a bad one holds up no other. */
export function nameGuests(spreadsheet: Spreadsheet, { names }: Fields): Settlement[] {
  if (!isList(names) || names.length > MAX_BATCH) throw new ScoreError('unavailable', `Send up to ${MAX_BATCH} names at once.`);
  const history = new Tab(spreadsheet, HISTORY);
  const scores = new Tab(spreadsheet, SCORES);
  const checked = names.map(accept);
  for (const guest of checked) if (guest) giveName(history, scores, guest);
  return checked.map((guest) => (guest ? 'saved' : 'failed'));
}
