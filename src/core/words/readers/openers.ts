// The readers that plain lines and CSV do not need. A build may load this module late.
import { openDocument, openKvtml } from '../documents/index.js';
import { readAnki } from './anki.js';
import type { Openers } from './file.js';
import { readJson } from './json.js';
import { readDocument, readKvtml } from './parts.js';

export const OPENERS: Openers = {
  document(bytes, given, maxBytes) {
    const document = openDocument(bytes, maxBytes);
    return document && readDocument(document, given);
  },
  anki: readAnki,
  json: readJson,
  kvtml: (text) => readKvtml(openKvtml(text)),
};
