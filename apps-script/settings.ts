// The Settings tab. It travels with a copy of the sheet, and a change to it needs no new deployment.
import { isText } from '../src/core/scores/fields.js';
import { ScoreError } from '../src/core/scores/score-error.js';
import { tidy } from '../src/core/text.js';
import { Tab, type Layout, type Spreadsheet } from './tab.js';

const FORMAT_VERSION = '1';
const MAX_CODE_LENGTH = 200;
const SETTINGS: Layout = { name: 'Settings', headings: ['Setting', 'Value'] };

export function createSettings(spreadsheet: Spreadsheet): void {
  Tab.create(spreadsheet, SETTINGS);
  const tab = new Tab(spreadsheet, SETTINGS);
  if (tab.ids().length) return;
  tab.append([
    ['Class code', ''],
    ['Format version', FORMAT_VERSION],
  ]);
  // So that a code typed as 007 keeps its zeros.
  tab.range(0).setNumberFormat('@');
}

/** The class code, which may be empty. Refuses a sheet of another format. */
export function readClassCode(spreadsheet: Spreadsheet): string {
  const settings = new Map(new Tab(spreadsheet, SETTINGS).rows().map(([name, value]) => [name, String(value)]));
  const classCode = settings.get('Class code');
  // A deleted row must not open the sheet to everyone.
  if (classCode === undefined) throw new ScoreError('sheet-not-set-up', 'The Settings tab needs its row "Class code".');
  if (settings.get('Format version') !== FORMAT_VERSION) {
    throw new ScoreError(
      'sheet-not-set-up',
      `This script reads only sheets of format version ${FORMAT_VERSION}. Update the script.`,
    );
  }
  return classCode;
}

export function checkClassCode(spreadsheet: Spreadsheet, given: unknown): void {
  const wanted = tidy(readClassCode(spreadsheet)).toLowerCase();
  if (!wanted || (isText(given, MAX_CODE_LENGTH) && tidy(given).toLowerCase() === wanted)) return;
  throw new ScoreError('wrong-class-code', "The class code is wrong. Use the one in the sheet's Settings tab.");
}
