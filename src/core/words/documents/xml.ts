// Elements and attributes go by their local names, since each program picks its own prefixes.
import { parse, type TNode } from 'txml/txml';
import { tooMany } from './budget.js';

export type XmlNode = TNode;

/** A parsed element takes some fifty times the bytes of the shortest tag. */
const MAX_ELEMENTS = 2 ** 20;

const BATCH_LENGTH = 2 ** 14;

/** The parser trips over the first if an element is still open. Without the other two, an open one of those never ends. */
const END_MARKS = '</></script></style>';

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export const nameOf = (node: XmlNode): string => localName(node.tagName);

export function attribute(node: XmlNode | undefined, name: string): string | undefined {
  for (const key in node?.attributes) if (localName(key) === name) return node.attributes[key] ?? undefined;
  return undefined;
}

/** An attribute that says how many, such as a span or a repeat. */
export const countOf = (node: XmlNode | undefined, name: string): number =>
  Math.max(1, parseInt(attribute(node, name) ?? '') || 1);

export const childrenOf = (node: XmlNode): XmlNode[] => node.children.filter((child) => typeof child !== 'string');

/** The elements at the end of a path of names. */
export function select(node: XmlNode | undefined, ...path: string[]): XmlNode[] {
  let nodes = node ? [node] : [];
  for (const name of path) {
    const parents = nodes;
    nodes = [];
    for (const parent of parents) {
      for (const child of parent.children) if (typeof child !== 'string' && nameOf(child) === name) nodes.push(child);
    }
  }
  return nodes;
}

/** The text that stands directly in an element. */
export function ownText(node: XmlNode | undefined): string {
  let text = '';
  for (const child of node?.children ?? []) if (typeof child === 'string') text += child;
  return text;
}

/** The outermost elements whose name matches, however they are wrapped. */
export function findAll(node: XmlNode, names: RegExp, found: XmlNode[] = []): XmlNode[] {
  for (const child of childrenOf(node)) {
    if (names.test(nameOf(child))) found.push(child);
    else findAll(child, names, found);
  }
  return found;
}

/** Throws if the root element is never closed, which would lose words without notice. */
export function checkClosed(xml: string): string {
  const root = /<([\w:]+)/.exec(xml);
  if (root && (xml.lastIndexOf(`</${root[1]}`) >= 0 || xml[xml.indexOf('>', root.index) - 1] === '/')) return xml;
  throw new Error('The XML breaks off.');
}

export function parseXml(xml: string): XmlNode {
  if (xml.length > MAX_ELEMENTS) {
    const opening = /<[^/]/g;
    for (let count = 1; opening.test(xml); count++) if (count > MAX_ELEMENTS) throw tooMany(MAX_ELEMENTS, 'XML elements');
  }
  // Joined rather than added, which gives one flat string that is quicker to walk.
  const nodes = parse([xml, END_MARKS].join(''), {
    decodeEntities: xml.includes('&'),
    keepWhitespace: true,
    selfClosingTags: [],
  });
  const root = nodes.find((node): node is XmlNode => typeof node !== 'string' && !node.tagName.startsWith('?'));
  if (!root) throw new Error('The XML is empty.');
  return root;
}

/** The children called `name` of the one `parent`, parsed in batches so that a long sheet is never one tree in memory. */
export function* eachElement(xml: string, parent: string, name: string): Generator<XmlNode> {
  // Several times quicker than the pattern, on a long sheet that has no such element.
  if (!xml.includes(parent)) return;
  const [opening, prefix] = new RegExp(`<(\\w+:|)${parent}(?:\\s[^<>]*)?>`).exec(xml) ?? [];
  if (!opening || opening.endsWith('/>')) return;
  const end = xml.lastIndexOf(`</${prefix}${parent}`);
  if (end < 0) throw new Error(`<${parent}> is not closed.`);
  const content = xml.slice(xml.indexOf(opening) + opening.length, end);
  const next = new RegExp(`<${prefix}${name}[\\s/>]`, 'g');
  for (let start = 0, count = 0; start < content.length;) {
    next.lastIndex = start + BATCH_LENGTH;
    const stop = next.exec(content)?.index ?? content.length;
    const batch = select(parseXml(`<batch>${content.slice(start, stop)}</batch>`), name);
    if ((count += batch.length) > MAX_ELEMENTS) throw tooMany(MAX_ELEMENTS, 'XML elements');
    yield* batch;
    start = stop;
  }
}
