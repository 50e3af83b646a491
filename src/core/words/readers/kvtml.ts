// The XML of KHangMan and Parley, versions 1 and 2.
import { parse, type TNode } from 'txml/txml';
import { arrayEntries, type Entry, type Reading } from '../entries.js';
import { asLocale } from './headers.js';
import { unreadable } from './refusals.js';

/** The elements at the end of a path of tag names. */
function select(node: TNode | undefined, ...path: string[]): TNode[] {
  const children = (parent: TNode, name: string): TNode[] =>
    parent.children.filter((child): child is TNode => typeof child !== 'string' && child.tagName === name);
  return path.reduce((nodes, name) => nodes.flatMap((parent) => children(parent, name)), node ? [node] : []);
}

function textAt(node: TNode | undefined, ...path: string[]): string {
  return (
    select(node, ...path)[0]
      ?.children.filter((child) => typeof child === 'string')
      .join('') ?? ''
  );
}

function parseRoot(text: string): TNode | undefined {
  try {
    // The parser accepts a file that breaks off, which would lose words without notice.
    if (!text.includes('</kvtml>')) throw new Error('It breaks off before </kvtml>.');
    return parse(text.slice(text.indexOf('<kvtml')), { decodeEntities: true, keepWhitespace: true }).find(
      (node) => typeof node !== 'string',
    );
  } catch (cause) {
    throw unreadable('broken KVTML', 'KVTML', 'Export it again.', cause);
  }
}

export function readKvtml(text: string): Reading<'kvtml'> {
  const root = parseRoot(text);
  const lessonOf = new Map<unknown, string>();
  const lessons = select(root, 'lessons', 'container');
  for (const lesson of lessons) {
    const name = textAt(lesson, 'name');
    for (const entry of select(lesson, 'entry')) lessonOf.set(entry.attributes.id, name);
    lessons.push(...select(lesson, 'container'));
  }
  const words = select(root, 'entries', 'entry').map((entry): Entry => {
    const [word, translation] = select(entry, 'translation');
    return {
      text: textAt(word, 'text'),
      hint: textAt(word, 'comment').trim() || textAt(translation, 'text'),
      category: lessonOf.get(entry.attributes.id),
    };
  });
  const older = select(root, 'e').map((entry): Entry => ({ text: textAt(entry, 'o'), hint: textAt(entry, 't') }));
  return {
    format: 'kvtml',
    entries: arrayEntries([...words, ...older]),
    locale: asLocale(textAt(root, 'identifiers', 'identifier', 'locale')),
  };
}
