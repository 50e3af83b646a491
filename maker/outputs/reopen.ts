// From any output back to its game.
import { Unzip, UnzipInflate } from 'fflate';
import { LINK_LIMITS, REOPEN_LIMITS, type Limits } from '../format/limits.js';
import { unpack, UnpackError } from '../format/unpack.js';
import type { Game } from '../game.js';

const IN_FILE = /<main\s[^<>]*?data-game="([^"]*)/;
/** A host may drop `.html`, and a mail filter may wrap the link in one of its own. */
const IN_LINK = /(?:play|maker)(?:\.html)?(?:\?[\w=&%.-]{0,200})?(?:#|%23)(\d{1,4}\.[\w-]*)/;
const FRAGMENT = /^#(\d{1,4}\.[\w-]*)/;

const ZIP_SIGNATURE = 'PK\x03\x04';
/** Each piece is inflated whole, so small ones are what lets the limit stop it early. */
const PIECE_BYTES = 4096;

/** As much of a zip's `index.html` as can be read. The packed game in it has a checksum of its own. */
async function pageIn(zip: Blob): Promise<string> {
  const chunks: BlobPart[] = [];
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!/(^|\/)index\.html$/.test(file.name)) return;
    file.ondata = (error, chunk): void => {
      if (error) return;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  const bytes = new Uint8Array(await zip.arrayBuffer());
  for (let offset = 0; offset < bytes.length; offset += PIECE_BYTES) {
    try {
      unzip.push(bytes.subarray(offset, offset + PIECE_BYTES));
    } catch (cause) {
      throw new UnpackError('damaged', { cause });
    }
    if (size > REOPEN_LIMITS.bytes) throw new UnpackError('too-large');
  }
  return new Blob(chunks).text();
}

async function textIn(file: Blob): Promise<string> {
  if (file.size > REOPEN_LIMITS.bytes) throw new UnpackError('too-large');
  const isZip = (await file.slice(0, ZIP_SIGNATURE.length).text()) === ZIP_SIGNATURE;
  return isZip ? pageIn(file) : file.text();
}

async function open(packed: string, limits: Limits): Promise<Game> {
  const game = await unpack(packed, limits);
  // Version 1 wrote "every word" as a number, which would leave out the words that she adds now.
  return packed.startsWith('1.') && game.rounds === game.words.length ? { ...game, rounds: 'all' } : game;
}

/**
 * The game in a link, a text that holds one, an offline file or a SCORM zip.
 * `undefined` if the input is none of these. Rejects with an `UnpackError` if it is one, but cannot be opened.
 */
export async function reopen(input: string | Blob): Promise<Game | undefined> {
  const text = typeof input === 'string' ? input : await textIn(input);
  const inFile = IN_FILE.exec(text)?.[1];
  if (inFile) return open(inFile, REOPEN_LIMITS);
  const inLink = (IN_LINK.exec(text) ?? FRAGMENT.exec(text))?.[1];
  return inLink ? open(inLink, LINK_LIMITS) : undefined;
}
