// The three functions that Apps Script calls.
import { isText, parseFields, type Fields } from '../src/core/scores/fields.js';
import { ScoreError } from '../src/core/scores/score-error.js';
import { PROTOCOL_VERSION, type SheetReply, type SheetRequest } from '../src/core/scores/sheet/protocol.js';
import { add } from './add.js';
import { HISTORY, rounds } from './history.js';
import { withLock } from './lock.js';
import { PLAYERS, signIn, signUp } from './players.js';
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
  Object.entries({ signUp, signIn, add, table, rounds } satisfies Record<SheetRequest['action'], Action>),
);

/** A web app cannot count on having an active spreadsheet, so `setup` notes its id. */
function openSpreadsheet(): Spreadsheet {
  const id = PropertiesService.getScriptProperties().getProperty(ID_PROPERTY);
  if (!id) throw new ScoreError('unavailable', 'The sheet is not set up. Run "setup" once in the Apps Script editor.');
  return SpreadsheetApp.openById(id);
}

function refusal(error: unknown): SheetReply {
  if (error instanceof ScoreError) return { ok: false, code: error.code, message: error.message };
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
  return ContentService.createTextOutput(JSON.stringify(reply)).setMimeType(ContentService.MimeType.JSON);
}

/** Lets the teacher try the address in a browser. It gives no data. */
export function doGet(): Output {
  return answer(() => {
    const spreadsheet = openSpreadsheet();
    readClassCode(spreadsheet);
    for (const layout of TABS) new Tab(spreadsheet, layout);
    return 'The sheet is ready for scores.';
  });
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
    const spreadsheet = openSpreadsheet();
    checkClassCode(spreadsheet, request.classCode);
    return action(spreadsheet, request);
  });
}

/** Run once from the editor. Running it again makes missing tabs and keeps all rows. */
export function setup(): void {
  // Null in a script that belongs to no sheet, whatever the types say.
  const spreadsheet = SpreadsheetApp.getActiveSpreadsheet() as Spreadsheet | null;
  if (!spreadsheet) throw new Error('Open the script from the sheet, with Extensions > Apps Script, and run setup there.');
  withLock(() => {
    createSettings(spreadsheet);
    readClassCode(spreadsheet);
    for (const layout of TABS) Tab.create(spreadsheet, layout);
  });
  PropertiesService.getScriptProperties().setProperty(ID_PROPERTY, spreadsheet.getId());
}
