// The XML of KHangMan and Parley, versions 1 and 2.
import { orDamaged } from './refusals.js';
import type { Document } from './types.js';
import { checkClosed, ownText, parseXml, select, type XmlNode } from './xml.js';

const textAt = (node: XmlNode | undefined, ...path: string[]): string => ownText(select(node, ...path)[0]);

/** The name of each entry's lesson, by the entry's id. The innermost lesson wins. */
function lessonNames(root: XmlNode): Map<unknown, string> {
  const names = new Map<unknown, string>();
  const lessons = select(root, 'lessons', 'container');
  for (const lesson of lessons) {
    const name = textAt(lesson, 'name');
    for (const entry of select(lesson, 'entry')) names.set(entry.attributes.id, name);
    for (const inner of select(lesson, 'container')) lessons.push(inner);
  }
  return names;
}

/** One table, under the header word, hint, category. */
export function openKvtml(text: string): Document {
  const root = orDamaged('KVTML', () => parseXml(checkClosed(text.slice(text.indexOf('<kvtml')))));
  const lessonOf = lessonNames(root);
  const rows = select(root, 'entries', 'entry').map((entry) => {
    const [word, translation] = select(entry, 'translation');
    const hint = textAt(word, 'comment').trim() || textAt(translation, 'text');
    return [textAt(word, 'text'), hint, lessonOf.get(entry.attributes.id) ?? ''];
  });
  const older = select(root, 'e').map((entry) => [textAt(entry, 'o'), textAt(entry, 't'), '']);
  return {
    locale: textAt(root, 'identifiers', 'identifier', 'locale'),
    parts: [{ header: true, rows: [['word', 'hint', 'category'], ...rows, ...older] }],
  };
}
