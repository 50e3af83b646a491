// The zip's directory is read here because fflate's own reader neither checks nor reveals a part's CRC.
import { Inflate } from 'fflate';

export interface ZipEntry {
  readonly data: Uint8Array;
  readonly isDeflated: boolean;
  /** The size and the CRC-32 that the part claims to have once it is unpacked. */
  readonly size: number;
  readonly crc: number;
}

const LOCAL_HEADER = 0x04034b50;
const DIRECTORY_HEADER = 0x02014b50;
const END_RECORD = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const IN_ZIP64_FIELD = 0xffffffff;
const END_RECORD_BYTES = 22;
const MAX_COMMENT_BYTES = 0xffff;

/** The most that deflate can pack into one byte. */
const MAX_GROWTH = 1032;
/** One step inflates to 17 MB at worst. */
const STEP_BYTES = 2 ** 14;
/** Twice the longest block that gives nothing until it is whole. */
const MAX_IDLE_BYTES = 2 ** 17;

/** Four tables of 256, for a byte that has none to three bytes after it. Four bytes a step are quicker than one. */
const CRC_TABLES = Int32Array.from({ length: 1024 }, (_, place) => {
  let crc = place & 0xff;
  for (let bit = 8 * (place >> 8) + 8; bit > 0; bit--) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

const crcOf = (byte: number, after: number): number => CRC_TABLES[(after << 8) | (byte & 0xff)] ?? 0;

function crc32(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  let crc = -1;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) {
    crc ^= view.getInt32(at, true);
    crc = crcOf(crc, 3) ^ crcOf(crc >> 8, 2) ^ crcOf(crc >> 16, 1) ^ crcOf(crc >> 24, 0);
  }
  for (; at < bytes.length; at++) crc = (crc >>> 8) ^ crcOf(crc ^ view.getUint8(at), 0);
  return ~crc >>> 0;
}

function check(isSound: boolean): void {
  if (!isSound) throw new Error('The zip contradicts itself.');
}

export const plainPath = (path: string): string => path.replaceAll('\\', '/').toLowerCase();

/**
 * The parts by their plain paths. No CRC covers the directory, so it must agree with its own count and with the name in front of
 * each part: otherwise a part could go missing unnoticed. Offsets are those of PKWARE's APPNOTE, section 4.3.
 */
export function readDirectory(bytes: Uint8Array): Map<string, ZipEntry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const decoder = new TextDecoder();
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const nameAt = (at: number, length: number): string => plainPath(decoder.decode(bytes.subarray(at, at + length)));

  let end = bytes.length - END_RECORD_BYTES;
  while (u32(end) !== END_RECORD) check(bytes.length - --end <= END_RECORD_BYTES + MAX_COMMENT_BYTES);
  // Some programs write Zip64 whatever the size. The low half of its numbers is enough for a file that fits in memory.
  const end64 = u32(end - 20) === ZIP64_LOCATOR && u32(end - 12);
  let at = u32(end64 ? end64 + 48 : end + 16);
  const entries = new Map<string, ZipEntry>();
  for (let count = end64 ? u32(end64 + 32) : u16(end + 10); count > 0; count--) {
    const name = nameAt(at + 46, u16(at + 28));
    const extras = at + 46 + u16(at + 28);
    const comment = extras + u16(at + 30);
    let field = extras;
    while (field < comment && u16(field) !== 1) field += 4 + u16(field + 2);
    const wide = (place: number): number => (u32(place) === IN_ZIP64_FIELD ? u32((field += 8) - 4) : u32(place));
    const [size, packed, local] = [wide(at + 24), wide(at + 20), wide(at + 42)];
    check(u32(at) === DIRECTORY_HEADER && u32(local) === LOCAL_HEADER && name === nameAt(local + 30, u16(local + 26)));
    check(size <= packed * MAX_GROWTH);
    const start = local + 30 + u16(local + 26) + u16(local + 28);
    entries.set(name, { data: bytes.subarray(start, start + packed), isDeflated: u16(at + 10) > 0, size, crc: u32(at + 16) });
    at = comment + u16(at + 32);
  }
  check(u32(at) !== DIRECTORY_HEADER && entries.size > 0);
  return entries;
}

/** Inflates in steps, to stop as soon as the part outgrows `size` or its stream has ended early. */
function inflate(data: Uint8Array, size: number): Uint8Array {
  const part = new Uint8Array(size);
  let length = 0;
  let idle = 0;
  const stream = new Inflate((piece) => {
    // Throws if the piece does not fit.
    part.set(piece, length);
    length += piece.length;
    idle = piece.length ? 0 : idle + STEP_BYTES;
  });
  for (let at = 0; at < data.length && idle < MAX_IDLE_BYTES; at += STEP_BYTES) stream.push(data.subarray(at, at + STEP_BYTES));
  return part.subarray(0, length);
}

export function unpack({ data, isDeflated, size, crc }: ZipEntry): Uint8Array {
  const part = isDeflated ? inflate(data, size) : data;
  check(part.length === size && crc32(part) === crc);
  return part;
}
