// Elements and attributes go by their local names, since each program picks its own prefixes.
import { parse, type TNode } from 'txml/txml';
import { tooMany } from './budget.js';

export type XmlNode = TNode;

/** A parsed element takes some fifty times the bytes of the shortest tag. */
const MAX_ELEMENTS = 2 ** 20;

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
  for (const name of path) nodes = nodes.flatMap(childrenOf).filter((child) => nameOf(child) === name);
  return nodes;
}

/** The text that stands directly in an element. */
export const ownText = (node: XmlNode | undefined): string =>
  node?.children.filter((child) => typeof child === 'string').join('') ?? '';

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
  if (root && (xml.includes(`</${root[1]}`) || xml[xml.indexOf('>', root.index) - 1] === '/')) return xml;
  throw new Error('The XML breaks off.');
}

export function parseXml(xml: string): XmlNode {
  if (xml.length > MAX_ELEMENTS) {
    const opening = /<[^/]/g;
    for (let count = 1; opening.test(xml); count++) if (count > MAX_ELEMENTS) throw tooMany(MAX_ELEMENTS, 'XML elements');
  }
  const nodes = parse(xml + END_MARKS, { decodeEntities: true, keepWhitespace: true, selfClosingTags: [] });
  const root = nodes.find((node): node is XmlNode => typeof node !== 'string' && !node.tagName.startsWith('?'));
  if (!root) throw new Error('The XML is empty.');
  return root;
}

/** Parses the elements of one name in turn, so that a long sheet is never one tree in memory. They must not nest. */
export function* eachElement(xml: string, name: string): Generator<XmlNode> {
  const opening = new RegExp(`<((?:\\w+:)?${name})(?=[\\s/>])`, 'g');
  for (let match, count = 1; (match = opening.exec(xml)); count++) {
    if (count > MAX_ELEMENTS) throw tooMany(MAX_ELEMENTS, 'XML elements');
    let end = xml.indexOf('>', match.index);
    if (xml[end - 1] !== '/') end = xml.indexOf('>', xml.indexOf(`</${match[1]}`, end));
    if (end < match.index) throw new Error(`<${name}> is not closed.`);
    opening.lastIndex = end;
    yield parseXml(xml.slice(match.index, end + 1));
  }
}
