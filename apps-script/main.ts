// The three functions that Apps Script calls.
import { isText, parseFields, type Fields } from '../src/core/scores/fields.js';
import { ScoreError } from '../src/core/scores/score-error.js';
import { PROTOCOL_VERSION, SCRIPT_REVISION, type SheetReply, type SheetRequest } from '../src/core/scores/sheet/protocol.js';
import { add } from './add.js';
import { HISTORY, rounds } from './history.js';
import { handIn } from './homework.js';
import { withLock } from './lock.js';
import { nameGuests } from './name-guests.js';
import { openPlayers, PLAYERS, signIn, signUp } from './players.js';
import { SCORES, table } from './scores.js';
import { checkClassCode, createSettings, readClassCode } from './settings.js';
import { Tab, type Spreadsheet } from './tab.js';

type Output = GoogleAppsScript.Content.TextOutput;
type Action = (spreadsheet: Spreadsheet, request: Fields) => unknown;

/** A full batch of the largest results fits. */
const MAX_REQUEST_LENGTH = 1_000_000;
const ID_PROPERTY = 'spreadsheetId';
const TABS = [PLAYERS, SCORES, HISTORY];
const ACTIONS = new Map<unknown, Action>(
  Object.entries({ signUp, signIn, add, nameGuests, handIn, table, rounds } satisfies Record<SheetRequest['action'], Action>),
);

/**
 * A request's only way to the spreadsheet, so every tab is read and written inside the lock.
 * A web app cannot count on having an active spreadsheet, so `setup` notes its id.
 */
function withSpreadsheet(work: (spreadsheet: Spreadsheet) => unknown): unknown {
  const id = PropertiesService.getScriptProperties().getProperty(ID_PROPERTY);
  if (!id) throw new ScoreError('sheet-not-set-up', 'The sheet is not set up. Run "setup" once in the Apps Script editor.');
  return withLock(() => work(SpreadsheetApp.openById(id)));
}

function refusal(error: unknown): SheetReply {
  if (error instanceof ScoreError) {
    const { code, message } = error;
    return code === 'sheet-not-set-up'
      ? { ok: false, code: 'unavailable', message, notSetUp: true }
      : { ok: false, code, message };
  }
  // Google's message may quote a cell, so only the owner's log gets it.
  console.error(error);
  return { ok: false, code: 'unavailable', message: 'The sheet had a fault. Try again; its owner can see why under Executions.' };
}

/** Catches everything: an uncaught error becomes an HTML page, which the game's page may not read. */
function answer(work: () => unknown): Output {
  let reply: SheetReply;
  try {
    reply = { ok: true, value: work() };
  } catch (error) {
    reply = refusal(error);
  }
  const text = JSON.stringify({ ...reply, revision: SCRIPT_REVISION });
  return ContentService.createTextOutput(text).setMimeType(ContentService.MimeType.JSON);
}

/** Lets the teacher try the address in a browser. It gives no data. */
export function doGet(): Output {
  return answer(() =>
    withSpreadsheet((spreadsheet) => {
      readClassCode(spreadsheet);
      openPlayers(spreadsheet);
      for (const layout of TABS) new Tab(spreadsheet, layout);
      return 'The sheet is ready for scores. It takes homework too.';
    }),
  );
}

export function doPost(event?: { readonly postData?: { readonly contents?: unknown } }): Output {
  return answer(() => {
    const body = event?.postData?.contents;
    const request = isText(body, MAX_REQUEST_LENGTH) ? parseFields(body) : {};
    const action = ACTIONS.get(request.action);
    if (!action || request.version !== PROTOCOL_VERSION) {
      throw new ScoreError(
        'unavailable',
        'The script cannot read this request. Use the script that came with this version of the game.',
      );
    }
    return withSpreadsheet((spreadsheet) => {
      checkClassCode(spreadsheet, request.classCode);
      return action(spreadsheet, request);
    });
  });
}

/** Run once from the editor. Running it again makes missing tabs and codes, and keeps all rows. */
export function setup(): void {
  // Null in a script that belongs to no sheet, whatever the types say.
  const spreadsheet = SpreadsheetApp.getActiveSpreadsheet() as Spreadsheet | null;
  if (!spreadsheet) throw new Error('Open the script from the sheet, with Extensions > Apps Script, and run setup there.');
  withLock(() => {
    createSettings(spreadsheet);
    readClassCode(spreadsheet);
    for (const layout of TABS) Tab.create(spreadsheet, layout);
    openPlayers(spreadsheet);
  });
  PropertiesService.getScriptProperties().setProperty(ID_PROPERTY, spreadsheet.getId());
}
