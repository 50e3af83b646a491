import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { suggestReadings, WordList } from '../../../src/index.ts';
import { forAll, madeUpWords, summary } from '../../support/checks.js';
import { inline, xlsxParts, zip } from './documents-builders.js';

const WORDS = 'owl | fox | elk';
const HINTED = 'owl=It hoots | fox=Sly, and red | elk=A big deer';
const GROUPED = 'owl@Birds | hen@Birds | elk@Deer | roe@Deer';

/** Files that only look so, and what one of their suggestions plays. */
const CASES = [
  ['Spelling list\nowl\nfox\nelk', WORDS],
  ['word\nowl\nfox\nelk', WORDS],
  ['Things in the forest\nOwl\nFox\nElk', 'Owl | Fox | Elk'],
  ['Sea birds\n\ngull\ntern', 'Sea birds | gull | tern'],
  ['Forest animals\nyo-yo - a toy\nelk\nowl - hoots', 'yo-yo=a toy | elk | owl=hoots'],
  ['Animal,About\nowl,It hoots\nfox,"Sly, and red"\nelk,A big deer', HINTED],
  ['E\nelk\nemu\nF\nfox\nO\nowl', 'elk@E | emu@E | fox@F | owl@O'],
  ['BIRDS\nowl\nhen\nTREES\noak\nelm', 'owl@BIRDS | hen@BIRDS | oak@TREES | elm@TREES'],
  ['Birds\nowl\nhen\n\nDeer\nelk\nroe', GROUPED],
  ['Birds\n  owl\n  hen\nDeer\n\telk\n\troe', GROUPED],
  ['Word,Hint\nBirds,\nowl,a\nhen,b\nDeer,\nelk,c\nroe,d', 'owl=a@Birds | hen=b@Birds | elk=c@Deer | roe=d@Deer'],
  ['owl\nIt hoots\nfox\nSly, and red\nelk\nA big deer', HINTED],
  ['**owl**\nIt hoots\n**fox**\nSly, and red\n**elk**\nA big deer', HINTED],
  ['Forest words for Friday\nowl\nсова\nfox\nлиса\nelk\nлось', 'owl=сова | fox=лиса | elk=лось'],
  ['owl\n  hoots\nfox\n  barks\nelk\n  bugles', 'owl=hoots | fox=barks | elk=bugles'],
  ['owl\nbúho\nfox\nzorro\nelk\nalce\nmouse\nratón', 'owl=búho | fox=zorro | elk=alce | mouse=ratón'],
  ['Who hoots?\nowl\nWho is sly?\nfox\nWho is big?\nelk', 'owl=Who hoots? | fox=Who is sly? | elk=Who is big?'],
  ['### owl\n1. It hoots\n2. A bird\n### fox\n1. Sly, and red\n### elk\n1. A big deer', HINTED],
  ['owl\nIt hoots\nAn owl flew.\n\nfox\nSly, and red\nA fox ran.\n\nelk\nA big deer\nAn elk stood.', HINTED],
  ['собака dog\nбелый медведь polar bear\nдом house', 'собака=dog | белый медведь=polar bear | дом=house'],
  ['OWL a bird\nFOX a dog\nELK a deer', 'OWL=a bird | FOX=a dog | ELK=a deer'],
  [
    'owl. It hoots\nfoxes. Sly ones\nelks. Big deer\nheron. It wades',
    'owl=It hoots | foxes=Sly ones | elks=Big deer | heron=It wades',
  ],
  ['1-owl-сова\n2-sea eagle-орлан\n3-elk-лось', 'owl=сова | sea eagle=орлан | elk=лось'],
  [
    'owl    n. a bird\nhoot v. to cry\nsly    adj. clever\nelk    n. a deer',
    'owl=n. a bird | hoot=v. to cry | sly=adj. clever | elk=n. a deer',
  ],
  ['owl fox elk', WORDS],
  ['owl - fox - elk', WORDS],
  ['My animals\nowl, fox, elk', WORDS],
  ['owl, fox, elk\nhen, ant', `${WORDS} | hen | ant`],
  ['owl:сова\tfox:лиса\nelk:лось\then:курица', 'owl=сова | fox=лиса | elk=лось | hen=курица'],
  ['Vögel;Wild\nEule;Elch\nHuhn;Reh', 'Eule@Vögel | Elch@Wild | Huhn@Vögel | Reh@Wild'],
  ['Happy: glad, merry, jolly\nSad: blue, down, low', 'Happy=glad, merry, jolly | Sad=blue, down, low'],
  ['Paris, France\nRome, Italy', 'Paris, France | Rome, Italy'],
  ['It hoots;owl\nSly, and red;fox\nA big deer;elk', HINTED],
  ['owl,Birds\nhen,Birds\nelk,Deer\nroe,Deer', GROUPED],
  ['Birds,owl\nBirds,hen\nDeer,elk', 'owl@Birds | hen@Birds | elk@Deer'],
  ['猫,cat\n犬,dog', 'cat=猫 | dog=犬'],
];

const played = (file, options) => {
  try {
    return summary(WordList.parse(file, options));
  } catch (error) {
    return error.code;
  }
};

for (const [file, expected] of CASES) {
  test(JSON.stringify(file).slice(0, 70), () => {
    const readings = suggestReadings(Buffer.from(file)).map((choice) => played(file, choice));
    assert.notEqual(played(file), expected, 'is read so with no option');
    assert.ok(readings.includes(expected), readings.join('\n'));
  });
}

test('a clean list leaves no doubt', () => {
  for (const file of [
    'owl\nfox\nelk\nhen\nant\nbee',
    'Oslo\nRome\nParis',
    'owl - hunts at night\nfox - has a red tail',
    '## Birds\nowl\nhen\n## Deer\nelk',
    'word,hint\nowl,hoots\nfox,barks',
    '[{"word":"owl","hint":"hoots"}]',
    madeUpWords(30000).join('\n'),
  ]) {
    assert.deepEqual(suggestReadings(file), [], file.slice(0, 40));
  }
});

test('a file that cannot be opened has no suggestions', () => {
  for (const file of ['', '<html><body>', '{"words": [', Buffer.from('PK\x03\x04\0\0')])
    assert.deepEqual(suggestReadings(file), []);
});

test('a workbook has suggestions too', () => {
  const rows = ['owl', 'сова', 'fox', 'лиса', 'elk', 'лось'].map((text) => `<row>${inline(text)}</row>`);
  assert.deepEqual(suggestReadings(zip(xlsxParts(rows.join(''))))[0], { format: 'alternating' });
});

test('there are at most four, and each plays something else', () => {
  const piece = fc.constantFrom(...'owl|Fox|BIRDS|word|сова|a big deer|\n|\n|\n|\n\n|,|, |\t| - |: |-| |1. |## '.split('|'));
  forAll(fc.array(piece, { minLength: 4, size: 'medium' }), (pieces) => {
    const file = pieces.join('');
    const readings = suggestReadings(file).map((choice) => summary(WordList.parse(file, choice)));
    assert.ok(readings.length <= 4);
    assert.equal(new Set([played(file), ...readings]).size, readings.length + 1);
  });
});
