// Runs the shipped Code.gs as Apps Script would: each call in a fresh context that has only Google's services.
import { readFileSync } from 'node:fs';
import { createContext, Script } from 'node:vm';
import { buildAppsScript } from '../../../scripts/build-apps-script.js';
import { newTab, only, spreadsheetOf } from './spreadsheet.js';

const SPREADSHEET_ID = 'the-spreadsheet';
const SCRIPTS = {
  current: new Script(buildAppsScript(), { filename: 'Code.gs' }),
  // As teachers deployed it from the first release.
  first: new Script(readFileSync(new URL('../../fixtures/scores-script-v1.gs', import.meta.url), 'utf8')),
};

/** Leaves the built-ins of ES2019. A new context has no timers, URL or crypto to begin with. */
const dropNewBuiltIns = new Script(`
  for (const name of ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'with']) delete Array.prototype[name];
  for (const name of ['at', 'replaceAll', 'matchAll', 'isWellFormed', 'toWellFormed']) delete String.prototype[name];
  for (const name of ['hasOwn', 'groupBy']) delete Object[name];
  for (const name of ['Intl', 'WeakRef', 'Iterator']) delete globalThis[name];
`);

/**
 * A spreadsheet with its script. Unless `setUp` is false, `setup` has run and the class code is typed in.
 * `breaches` lists what the script did against the rules, even if it caught the error; `logged` is its error log.
 */
export function createProject({ classCode = '', setUp = true, script = 'current' } = {}) {
  const tabs = new Map([['Sheet1', newTab('Sheet1')]]);
  const properties = new Map();
  const breaches = [];
  const logged = [];

  /** Faults: `lockBusy`; `failWrite`, a tab's name; `beforeLock`, called while the script waits for the lock. */
  function run(name, event, { lockBusy = false, failWrite, beforeLock } = {}) {
    let locked = false;
    let unflushed = false;
    const outputs = new Map();
    const rules = {
      breach(message) {
        breaches.push(message);
        throw new Error(message);
      },
      read(tab) {
        if (!locked && script !== 'first') rules.breach(`${tab} was read without the lock`);
      },
      write(tab) {
        if (!locked) rules.breach(`${tab} was written without the lock`);
        if (tab === failWrite) throw new Error('Service Spreadsheets failed near "owner@example.org".');
        unflushed = true;
      },
    };
    const strict = (label, members) => only(label, members, rules);
    const spreadsheet = spreadsheetOf(SPREADSHEET_ID, tabs, rules);
    const lock = strict('Lock', {
      tryLock() {
        beforeLock?.();
        return (locked = !lockBusy);
      },
      releaseLock() {
        if (unflushed) rules.breach('The lock was released before a flush');
        locked = false;
      },
    });
    const scriptProperties = strict('Properties', {
      getProperty: (key) => properties.get(key) ?? null,
      setProperty: (key, value) => void properties.set(key, String(value)),
    });
    const context = createContext({
      console: strict('console', { error: (error) => logged.push(String(error)) }),
      Utilities: strict('Utilities', { getUuid: () => crypto.randomUUID() }),
      LockService: strict('LockService', { getScriptLock: () => lock }),
      PropertiesService: strict('PropertiesService', { getScriptProperties: () => scriptProperties }),
      SpreadsheetApp: strict('SpreadsheetApp', {
        getActiveSpreadsheet: () => (name === 'setup' ? spreadsheet : null),
        openById: (id) => (id === SPREADSHEET_ID ? spreadsheet : rules.breach(`There is no spreadsheet ${id}`)),
        flush: () => void (unflushed = false),
      }),
      ContentService: strict('ContentService', {
        MimeType: strict('MimeType', { JSON: 'application/json' }),
        createTextOutput(text) {
          const content = { text, type: 'text/plain' };
          const output = strict('TextOutput', { setMimeType: (type) => Object.assign(content, { type }) && output });
          outputs.set(output, content);
          return output;
        },
      }),
    });
    dropNewBuiltIns.runInContext(context);
    SCRIPTS[script].runInContext(context);
    const returned = context[name](event);
    if (locked) rules.breach('The lock was never released');
    return outputs.get(returned);
  }

  const project = {
    tabs,
    breaches,
    logged,
    /** Gives `{ text, type }` if the function returned ContentService output. */
    run,
    /** Sends a request, or any text, and gives the parsed reply. */
    post(request, faults) {
      const contents = typeof request === 'string' ? request : JSON.stringify({ version: 1, ...request });
      return JSON.parse(run('doPost', { postData: { contents } }, faults).text);
    },
    /** A tab's rows as objects, by heading. */
    rows(name) {
      const [headings, ...rows] = tabs.get(name).rows;
      return rows.map((row) => Object.fromEntries(headings.map((heading, index) => [heading, row[index]])));
    },
    /** Puts `'current'` or `'first'` behind the same address. */
    deploy(name) {
      script = name;
    },
    setSetting(name, value) {
      tabs.get('Settings').rows.find(([setting]) => setting === name)[1] = value;
    },
  };
  if (setUp) {
    run('setup');
    project.setSetting('Class code', classCode);
  }
  return project;
}
