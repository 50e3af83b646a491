// Compares docs/reference.md with the custom elements manifest, or rewrites that page with --write.
import { manifestTags, keepInStep } from './generated.js';

const cell = (text = '') => text.replaceAll('|', '\\|').replaceAll('\n', ' ');
const code = (text) => (text ? `\`${cell(text)}\`` : '');

function table(heading, columns, rows) {
  if (!rows.length) return [];
  const lines = [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return [`### ${heading}\n\n${lines.join('\n')}`];
}

function section({
  tagName,
  description,
  members = [],
  attributes = [],
  events = [],
  slots = [],
  cssParts = [],
  cssProperties = [],
}) {
  const described = (kind) => members.filter((member) => member.kind === kind && member.description);
  const attributeOf = ({ name }) => attributes.find(({ fieldName }) => fieldName === name)?.name;
  const named = (items) => items.map((item) => [code(item.name) || '(default)', cell(item.description)]);
  const signature = ({ name, parameters = [] }) => `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;
  return [
    `## \`<${tagName}>\`\n\n${description}`,
    ...table(
      'Attributes and properties',
      ['Attribute', 'Property', 'Meaning'],
      described('field').map((field) => [code(attributeOf(field)), code(field.name), cell(field.description)]),
    ),
    ...table(
      'Methods',
      ['Method', 'Does'],
      described('method').map((method) => [code(signature(method)), cell(method.description)]),
    ),
    ...table('Events', ['Event', 'When'], named(events)),
    ...table('Slots', ['Slot', 'For'], named(slots)),
    ...table('Parts', ['Part', 'Is'], named(cssParts)),
    ...table(
      'Custom properties',
      ['Property', 'Default', 'For'],
      cssProperties.map((item) => [code(item.name), code(item.default), cell(item.description)]),
    ),
  ].join('\n\n');
}

const ORDER = ['game', 'health', 'word', 'keyboard', 'list-preview', 'arcade', 'duel', 'campaign', 'teams', 'scoreboard'].map(
  (name) => `hangman-${name}`,
);
const tags = manifestTags().sort((one, other) => ORDER.indexOf(one.tagName) - ORDER.indexOf(other.tagName));
const intro =
  '# Element reference\n\nLook here for the name of an attribute, an event or a part. This game uses one of each:\n\n```html\n' +
  '<hangman-game lives="5"></hangman-game>\n<style>hangman-game::part(key) { font-weight: 400; }</style>\n' +
  "<script>addEventListener('hangman-end', ({ detail }) => console.log(detail.state.status));</script>\n```\n\n" +
  '`npm run api` writes this page from the source. Every attribute is optional, and its property also takes the ' +
  "attribute's string.\nEvery event bubbles and is composed. Every tag follows the `lang` that it inherits.";

keepInStep('docs/reference.md', `${[intro, ...tags.map(section)].join('\n\n')}\n`);
