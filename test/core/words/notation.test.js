import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { notationList } from '../../../src/core/words/notation-list.ts';
import { readNotation, WordList } from '../../../src/index.ts';

const show = ({ text, accept = [], note, hint }) =>
  [text, ...accept].join('|') + (note ? ` #${note}` : '') + (hint ? ` =${hint}` : '');
const read = (text, options) => [...WordList.parse(text, options)].map(show);

test('a textbook’s notation gives the word, its other answers and its note', () => {
  const cases = {
    'petit(e)': 'petit|petite',
    'petit (e)': 'petit|petite',
    'un(e) ami(e)': 'un ami|une amie',
    'ami(e)(s)': 'ami|amis|amie|amies',
    'bon(ne)': 'bon|bonne',
    'heureux(se)': 'heureux|heureuse',
    'heureux, -euse': 'heureux|heureuse',
    'heureux / -euse': 'heureux|heureuse',
    'sportif (-ive)': 'sportif|sportive',
    'sportif/ve': 'sportif|sportive',
    'cher(-ère)': 'cher|chère',
    'acteur/-trice': 'acteur|actrice',
    'acteur/actrice': 'acteur|actrice',
    'acteur (actrice)': 'acteur|actrice',
    'child (children)': 'child #children',
    'der Hund, -es, -e': 'der Hund #-es, -e',
    'beau/belle': 'beau|belle',
    'nouveau / nouvelle': 'nouveau|nouvelle',
    'le vélo/la bicyclette': 'le vélo|la bicyclette',
    'le vélo (m) / la bicyclette (f)': 'le vélo|la bicyclette #m; f',
    '(s’)asseoir': 'asseoir|s’asseoir',
    'chat (m)': 'chat #m',
    'aller (v.) (+ être)': 'aller #v.; + être',
    'l’œil (pl. les yeux)': 'l’œil #pl. les yeux',
    'el/la estudiante': 'el estudiante|la estudiante',
    'el / la profesor(a)': 'el profesor|la profesora',
    'inglés/a': 'inglés|inglesa',
    'alemán/-ana': 'alemán|alemana',
    'poder (ue)': 'poder #ue',
    'rosso/a/i/e': 'rosso|rossa|rossi|rosse',
    'attore/-trice': 'attore|attrice',
    'die Frau, -en': 'die Frau #-en',
    'der Lehrer, -': 'der Lehrer #-',
    'der Baum, ¨-e': 'der Baum #¨-e',
    'der Hund(-e)': 'der Hund #-e',
    'das Kind, die Kinder': 'das Kind #die Kinder',
    'das Haus (Häuser)': 'das Haus #Häuser',
    'der/die Lehrer/in': 'der Lehrer|die Lehrerin',
    '(sich) freuen': 'freuen|sich freuen',
    'to go (went, gone)': 'to go #went, gone',
    'to be (was / were, been)': 'to be #was / were, been',
    'colo(u)r': 'color|colour',
    'potato(es)': 'potato|potatoes',
    '(to) listen (to)': 'listen|listen to|to listen|to listen to #to',
  };
  assert.deepEqual(Object.fromEntries(Object.keys(cases).map((text) => [text, show(readNotation(text))])), cases);
});

test('names, titles, sayings and units are left alone', () => {
  const texts =
    `AC/DC|and/or|km/h|m/s|24/7|he/she|input/output|Face/Off|TCP/IP|f(x)|sin(x)|401(k)|Frankfurt (Oder)|Up (2009)|:-)|(owl)
    |(I Can’t Get No) Satisfaction|Easy come, easy go|Paris, Texas|a (b (c))|owl /|https://example.org/a`.split(/\s*\|/);
  for (const text of texts) assert.deepEqual(readNotation(text), { text });
});

test('text with no notation is unchanged, and any text gives a few answers at most', () => {
  const plain = fc.string({ unit: 'grapheme' }).filter((text) => !/[(/]|, ?[-–¨"]/.test(text));
  fc.assert(
    fc.property(plain, (text) => assert.deepEqual(readNotation(text), { text })),
    { seed: 1 },
  );
  const pieces = fc.array(fc.constantFrom('ami', ' ', '(e)', '(s)', '(to) ', '/a', ' / ', '(', ')', ', -en'), { maxLength: 60 });
  const isBounded = (parts) => {
    const { text, accept = [] } = readNotation(`ami${parts.join('')}`);
    return accept.length < 16 && [text, ...accept].every((answer) => /\p{L}/u.test(answer));
  };
  fc.assert(fc.property(pieces, isBounded), { seed: 1 });
  for (const text of ['ab(c)'.repeat(1e5), '('.repeat(1e6), `ami${'/a'.repeat(40)}`]) assert.equal(readNotation(text).text, text);
});

test('with the option, notation starts no hint, and real hints stay', () => {
  const cases = [
    ['chat (m)\nsouris (f)', 'chat #m', 'souris #f'],
    ['beau / belle\nvieux / vieille', 'beau|belle', 'vieux|vieille'],
    ['die Frau, -en\ndas Haus, -¨er', 'die Frau #-en', 'das Haus #-¨er'],
    ['die Frau, -en - woman\nder Lehrer, - - teacher', 'die Frau #-en =woman', 'der Lehrer #- =teacher'],
    ['heureux / -euse\nacteur / -trice', 'heureux|heureuse', 'acteur|actrice'],
    ['chat (m) - cat\npetit(e) - small (size)', 'chat #m =cat', 'petit|petite =small (size)'],
    ['chat (m), cat\nsouris (f), mouse', 'chat #m =cat', 'souris #f =mouse'],
    ['beau / belle, fine\nvieux / vieille, old', 'beau|belle =fine', 'vieux|vieille =old'],
    ['owl (hunts at night)\nhen (lays an egg)', 'owl =hunts at night', 'hen =lays an egg'],
    ['owl / сова\nfox / лиса', 'owl =сова', 'fox =лиса'],
    ['word,accept,note\npetit(e) (adj),menu,short', 'petit|petite|menu #adj; short'],
  ];
  for (const [text, ...words] of cases) assert.deepEqual(read(text, { notation: true }), words);
  assert.deepEqual(read('beau / belle\nvieux / vieille'), ['beau =belle', 'vieux =vieille']);
  assert.deepEqual([...notationList('to go (went, gone), die Frau, -en, owl', {})].map(show), [
    'to go #went, gone',
    'die Frau #-en',
    'owl',
  ]);
});

test('accept and note are columns, by header, by choice and in JSON', () => {
  const cases = [
    ['word,accept\ncolour,color\nsofa,couch; settee', 'colour|color', 'sofa|couch|settee'],
    ['Word;Hint;Also right;Notes\nsofa;a seat;couch, settee;noun', 'sofa|couch|settee #noun =a seat'],
    ['word;accept\nYes, please;Yes, thanks', 'Yes, please|Yes, thanks'],
    ['Word,Notes\nowl,It hoots', 'owl =It hoots'],
    ['Word,Hint,Comments\nowl,hoots,too hard for Year 2', 'owl =hoots'],
    ['accept,accepter\nrefuse,refuser', 'accept =accepter', 'refuse =refuser'],
    ['[{"accept":["well, yes","yep"],"text":"yes","note":"informal"}]', 'yes|well, yes|yep #informal'],
    ['[{"word":"sofa","accept":"couch"},{"word":"grey","accept":["gray"]}]', 'sofa|couch', 'grey|gray'],
    ['{"sofa":{"accept":["couch"]},"owl":{"hint":"hoots"}}', 'sofa|couch', 'owl =hoots'],
  ];
  for (const [text, ...words] of cases) assert.deepEqual(read(text), words);
  assert.deepEqual(read('grey,gray,adj\nsofa,couch,noun', { columns: { word: 1, accept: 2, note: 3 } }), [
    'grey|gray #adj',
    'sofa|couch #noun',
  ]);
  assert.deepEqual(read('[{"word":"sofa","also":["couch","settee"]}]', { columns: { word: 'word', accept: 'also' } }), [
    'sofa|couch|settee',
  ]);
});
