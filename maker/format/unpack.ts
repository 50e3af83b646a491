import type { Game } from '../game.js';
import { fromBase64url } from './base64url.js';
import { fromJson, VERSION } from './json.js';
import type { Limits } from './limits.js';

export type Problem = 'missing' | 'damaged' | 'too-large' | 'newer' | 'old-browser';

export class UnpackError extends Error {
  constructor(
    readonly problem: Problem,
    options?: ErrorOptions,
  ) {
    super(`The game cannot be opened: ${problem}.`, options);
  }
}

/** A browser inflates all that it is handed at once, so small pieces are what lets the limit stop it early. */
const PIECE_BYTES = 256;

/** The platform's inflater also verifies the checksum, and notices a missing end. */
async function inflate(bytes: Uint8Array<ArrayBuffer>, maxBytes: number): Promise<string> {
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller): void {
      if (offset < bytes.length) controller.enqueue(bytes.subarray(offset, (offset += PIECE_BYTES)));
      else controller.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let chunk; (chunk = (await reader.read()).value);) {
    size += chunk.length;
    if (size > maxBytes) {
      await reader.cancel();
      throw new UnpackError('too-large');
    }
    chunks.push(chunk);
  }
  return new Blob(chunks).text();
}

/** Rejects with an `UnpackError`, unless the reader of version 1 cannot be fetched. */
export async function unpack(packed: string, limits: Limits): Promise<Game> {
  if (!packed) throw new UnpackError('missing');
  const version = Number(/^(\d{1,4})\./.exec(packed)?.[1]);
  // Before the size, since a later version may allow more.
  if (version > VERSION) throw new UnpackError('newer');
  if (packed.length > limits.characters) throw new UnpackError('too-large');
  if (!('DecompressionStream' in globalThis)) throw new UnpackError('old-browser');
  // A link at the end of a sentence may bring the full stop with it.
  const data = /^[1-3]\.([\w-]+)[.,;!)]*$/.exec(packed)?.[1];
  if (!data) throw new UnpackError('damaged');
  const read = version === 1 ? (await import('./version-1.js')).fromVersion1 : fromJson;
  try {
    const content: unknown = JSON.parse(await inflate(fromBase64url(data), limits.bytes));
    return read(content, version);
  } catch (cause) {
    throw cause instanceof UnpackError ? cause : new UnpackError('damaged', { cause });
  }
}
