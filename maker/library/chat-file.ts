// Finds the hand-ins in a saved chat. It is read in pieces, so that a long one neither fills the memory nor stops the page.
import { findHandIns, type HandIn } from '../homework/hand-in.js';

const PIECE_BYTES = 2_000_000;
/** Longer than a hand-in, so that one that the end of a piece cuts is whole in the piece where it starts. */
const OVERLAP_BYTES = 200_000;

export async function handInsInFile(file: Blob): Promise<{ handIns: HandIn[]; cutOff: number }> {
  const found: HandIn[][] = [];
  let cutOff = 0;
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    const end = start + PIECE_BYTES;
    const [piece, overlap] = await Promise.all([file.slice(start, end).text(), file.slice(end, end + OVERLAP_BYTES).text()]);
    // A film that was picked by mistake is not read to its end.
    if (!start && overlap && piece.includes('\0')) break;
    // What starts in the overlap is counted with the next piece.
    const [inBoth, inOverlap] = [findHandIns(piece + overlap), findHandIns(overlap)];
    found.push(inBoth.handIns.slice(0, inBoth.handIns.length - inOverlap.handIns.length));
    cutOff += Math.max(0, inBoth.cutOff - inOverlap.cutOff);
  }
  return { handIns: found.flat(), cutOff };
}
