import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { invalidOption } from '../checks.js';
import { checkSize } from './size-limit.js';

export type ListInput = string | ArrayBuffer | ArrayBufferView;

export function decode(input: ListInput, encoding: string = 'utf-8', maxBytes?: number): string {
  if (!normalizeEncoding(encoding)) throw invalidOption('encoding', encoding, 'a label such as "windows-1252"');
  if (typeof input === 'string') {
    checkSize(input.length, maxBytes);
    return input.startsWith('\ufeff') ? input.slice(1) : input;
  }
  return legacyHookDecode(toBytes(input, maxBytes), encoding);
}

export function toBytes(input: ArrayBuffer | ArrayBufferView, maxBytes?: number): Uint8Array {
  const size = (input as Partial<ArrayBuffer> | null)?.byteLength;
  if (size === undefined) throw invalidOption('The list', input, 'text or bytes');
  checkSize(size, maxBytes);
  return ArrayBuffer.isView(input) ? new Uint8Array(input.buffer, input.byteOffset, size) : new Uint8Array(input);
}
