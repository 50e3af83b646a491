// The readers of files that are not lines of text.
import { toBytes } from '../decode.js';
import { openDocument, openKvtml } from '../documents/index.js';
import { readAnki } from './anki.js';
import { readColumns } from './columns.js';
import { readDocument, readKvtml } from './document.js';
import type { FileReaders } from './file.js';
import { readJson } from './json.js';
import { refuseOtherFiles, unreadable } from './refusals.js';

export const files: FileReaders = {
  binary(input, given, maxBytes) {
    const document = typeof input !== 'string' && openDocument(toBytes(input, maxBytes), maxBytes);
    if (document) return readDocument(document, given);
    throw unreadable('binary, or UTF-16 with no byte order mark', 'BIN, UTF-16', 'Save it as UTF-8 text, or name its encoding.');
  },
  refuse: refuseOtherFiles,
  anki: (text, given) => readColumns(readAnki(text), given),
  json: (text, given) => readColumns(readJson(text, given), given),
  kvtml: (text, given) => readColumns(readKvtml(openKvtml(text)), given),
};
