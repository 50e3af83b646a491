import { topLevel } from './top-level.js';

/** More would save little, and engines limit how deeply scopes may nest. */
const MAX_BLOCKS = 100;

/** Opens a block every so often, and closes them all at the end. A minifier can then reuse the short names that later code has no need of. */
export function nestBlocks(code, format) {
  // A module's imports and exports must stay at its top level.
  if (format === 'es') return code;
  const { statements, variables } = topLevel(code, format);
  const hidesName = (place) =>
    variables.some(
      ({ identifiers, references }) =>
        identifiers[0].start >= place && references.some(({ identifier }) => identifier.start < place),
    );
  const places = [0];
  for (const { start } of statements)
    if (start - places.at(-1) > code.length / MAX_BLOCKS && !hidesName(start)) places.push(start);
  const { end } = statements.at(-1);
  const blocks = places.map((place, index) => code.slice(place, places[index + 1] ?? end));
  return blocks.join('{') + '}'.repeat(blocks.length - 1) + code.slice(end);
}
