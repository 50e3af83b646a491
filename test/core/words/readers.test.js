import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { csvFormatRows, dsvFormat } from 'd3-dsv';
import fc from 'fast-check';
import { sheetCsvUrl } from '../../../src/core/words/sheet-link.ts';
import { WordList } from '../../../src/index.ts';
import { forAll, madeUpWords, refuses, summary } from '../../support/checks.js';

const WORDS = 'owl | fox | elk';
const HINTED = 'owl=It hoots | fox=Sly, and red | elk=A big deer';
const GROUPED = 'owl@Birds | hen@Birds | elk@Deer | roe@Deer';
const SORTED = 'owl@Birds | hen@Birds | elk@Deer';

/** Each case is a file, what it holds, and whether it must warn that it judged, or left a line out. */
const SHAPES = {
  lines: [
    ['owl - It hoots', 'owl=It hoots'],
    ['Mr. Bean\nMrs. Doubtfire\nMrs. Brown', 'Mr. Bean | Mrs. Doubtfire | Mrs. Brown'],
    ['term\nteacher\nlesson', 'term | teacher | lesson'],
    ['Term\nTeacher\nLesson', 'Term | Teacher | Lesson'],
    ['\x1b[1;32mowl\x1b[0m\nfox\nelk', WORDS],
    ['1. owl 2. fox 3. elk', WORDS],
    ['A. I.\nB. J. and the Bear\nLost', 'A. I. | B. J. and the Bear | Lost'],
    ['Better late than never', 'Better late than never'],
    ['Level 9\nJaws\nCars', 'Level 9 | Jaws | Cars'],
    ['30 Rock\n31 Minutes', '30 Rock | 31 Minutes'],
    ['2001: A Space Odyssey', '2001: A Space Odyssey'],
    ['Room 222\nApollo 13\nBabylon 5', 'Room 222 | Apollo 13 | Babylon 5'],
    ['well-known\nT-shirt\nyo-yo\nmother-in-law', 'well-known | T-shirt | yo-yo | mother-in-law'],
    ['<Birds>\nowl\nhen\n<Deer>\nelk', SORTED],
    ['"1. owl"\n"2. fox"\n"3. elk"', WORDS],
    ['"1. Paris, France",""\n"2. Rome, Italy",""', 'Paris, France | Rome, Italy'],
    ['owl (bird)\nfox (dog)\nelk (deer)\nhen', 'owl (bird) | fox (dog) | elk (deer) | hen'],
    ['Jaws\nAlien: Covenant - a film\nCars', 'Jaws | Alien: Covenant=a film | Cars'],
    ['1. owl\n2) fox\n(3) elk', WORDS],
    ['1 owl\n2 fox\n3 elk', WORDS],
    ['1.owl\n2.fox\n3.elk', WORDS],
    ['1 - owl\n2 - fox\n3 - elk', WORDS],
    ['a) owl\nb) fox\nc) elk', WORDS],
    ['i. owl\nii. fox\niii. elk', WORDS],
    ['A. owl\nB. fox\nC. elk', WORDS],
    ['A. Smith\nC. Jones\nB. Brown', 'A. Smith | C. Jones | B. Brown'],
    ['① owl\n② fox\n３．elk', WORDS],
    ['☐ owl\n➢ fox\no\telk', WORDS],
    ['1. owl ______\n2. fox ______\n3. elk ___ ___', WORDS],
    ['I\nit\na\nat\nowl', 'I | it | a | at | owl'],
    ['owl\nfox\nPage 1 of 2\nelk', 'owl | fox | Page 1 of 2 | elk'],
    ['owl\nfox\nelk\n© Our school', `${WORDS} | © Our school`],
    ['owl\nfox\nelk\nPlease learn these by Friday.', `${WORDS} | Please learn these by Friday.`],
    ['Look before you leap.\nAll is well that ends well.', 'Look before you leap. | All is well that ends well.'],
    ['owl\nbúho\n\nfox\nzorro\n\nelk\nalce', 'owl | búho | fox | zorro | elk | alce'],
    ['owl\nsea lion\nfox\npolar bear\nelk\nred deer', 'owl | sea lion | fox | polar bear | elk | red deer'],
    ['Roe v. Wade\nKramer v. Kramer', 'Roe v. Wade | Kramer v. Kramer'],
    ['• owl\n•\tfox\n* elk', WORDS],
    ['- [ ] owl\n- [x] **fox**\n- `elk`', WORDS],
    ['"owl",\n"fox",\n“elk”', WORDS],
    ['owl;;\nfox;;\n;;\nelk;;', WORDS],
    ['# A comment\nowl\nfox\nelk', WORDS],
    ['Animals\n=======\nowl\nfox\nelk', WORDS, true],
    ['Animals\n\nowl\nfox\nelk', WORDS, true],
    ['Class 3b, spring term\nExported on Monday\n\nowl\nfox\nelk', WORDS, true],
    ['Forest animals\n1. owl\n2. fox\n3. elk', WORDS, true],
    ['WORD\nowl\nfox\nelk', WORDS, true],
    ['Слово\nёж\nлось', 'ёж | лось', true],
    ['# Zoo\n## Birds\n- owl\n- hen\n\n## Deer\n- elk', SORTED],
    ['Birds:\nowl\nhen\n\nDeer:\nelk', SORTED],
    ['[Birds]\nowl\nhen\n[Deer]\nelk', SORTED],
    ['Birds\n- owl\n- hen\n\nDeer\n- elk', SORTED],
    ['Week 1\nEule\nHuhn\n\nWeek 2\nElch', 'Eule@Week 1 | Huhn@Week 1 | Elch@Week 2'],
    ['== Birds ==\nowl\nhen\n--- Deer ---\nelk', SORTED],
    ['Topic: Birds\nowl\nhen\nTopic: Deer\nelk\nroe', GROUPED],
    ['**Birds**\nowl\nhen\n**Deer**\nelk\nroe', GROUPED],
    ['NASA\nmoon\nstar\nUFO\nsun\nsky', 'NASA | moon | star | UFO | sun | sky'],
    ['**owl**\nfox\nelk', WORDS],
    ['owl # easy\nfox\nelk', 'owl # easy | fox | elk'],
    ['## Birds\n\nShort words\n\n1. owl\n2. hen\n\n## Deer\n\nMore words\n\n1. elk\n2. roe', GROUPED, true],
    ['# Zoo\n\nBirds\n- owl\n- hen\n\nDeer\n- elk', SORTED],
    ['Week 1\nowl\nfox\nelk', WORDS, true],
    ['// Mine\n<!-- too -->\nowl\nfox\nelk', WORDS],
    ['Oslo\nowl\nfox\n\nelk\nRome', 'Oslo | owl | fox | elk | Rome'],
    ['Apollo 11\nApollo 13\nGemini 4', 'Apollo 11 | Apollo 13 | Gemini 4'],
    ['word\nwork\nworld', 'word | work | world'],
    ['owl\nword\nhint', 'owl | word | hint'],
    ['AC/DC\nApollo 13\n1. FC Köln\nQueen\nAbba', 'AC/DC | Apollo 13 | 1. FC Köln | Queen | Abba'],
    ['Apollo 13\nowl\nfox', 'Apollo 13 | owl | fox'],
    ['3\nAC/DC\nowl\nfox', 'AC/DC | owl | fox'],
    ['101 Dalmatians\n12 Angry Men\n21 Grams', '101 Dalmatians | 12 Angry Men | 21 Grams'],
    ['Up\nAlien: Covenant\nJaws\nI, Robot\nCars - Two', 'Up | Alien: Covenant | Jaws | I, Robot | Cars=Two'],
    ['Easy come, easy go\nNo pain, no gain', 'Easy come, easy go | No pain, no gain', true],
    ['New York\n\nLos Angeles\n\nSan Diego\n', 'New York | Los Angeles | San Diego'],
    ['ice cream', 'ice cream'],
    ['витамин C\nгруппа B\nточка G', 'витамин C | группа B | точка G'],
    ['бить (все) рекорды\nждать (у моря) погоды', 'бить (все) рекорды | ждать (у моря) погоды'],
    ["'tis\nrock 'n' roll\n-ish", "'tis | rock 'n' roll | -ish"],
  ],
  pairs: [
    [
      'word   hint          category\nowl    It hoots      Birds\nelk    A big deer    Deer',
      'owl=It hoots@Birds | elk=A big deer@Deer',
    ],
    [
      'to get on with - agree\nto put up with - bear\nto run out of - lack',
      'to get on with=agree | to put up with=bear | to run out of=lack',
    ],
    ['The ___ hoots - owl\nThe ___ barks - fox', 'owl=The ___ hoots | fox=The ___ barks', true],
    ['ねこ\u3000cat\nいぬ\u3000dog', 'ねこ=cat | いぬ=dog'],
    ['question - answer\nbig - small', 'question=answer | big=small'],
    ['owl (bird)\nfox (dog)\nelk (deer)\nroe (doe)\nhen', 'owl=bird | fox=dog | elk=deer | roe=doe | hen'],
    ['perro/dog\ngato/cat', 'perro=dog | gato=cat', true],
    ['owl n.猫头鹰\nsly adj.狡猾的', 'owl=n.猫头鹰 | sly=adj.狡猾的'],
    [
      'Unit 1 - Birds\nowl - búho\nhen - gallina\nUnit 2 - Deer\nelk - alce',
      'owl=búho@Unit 1 - Birds | hen=gallina@Unit 1 - Birds | elk=alce@Unit 2 - Deer',
    ],
    ['1. owl\n   Hint: It hoots\n\n2. fox\n   Hint: Sly, and red\n\n3. elk\n   Hint: A big deer', HINTED],
    ['Word: owl, Hint: It hoots\nWord: fox, Hint: Sly, and red\nWord: elk, Hint: A big deer', HINTED],
    ['1. **owl:** It hoots\n2. **fox**: Sly, and red\n3. **elk:** *A big deer*', HINTED],
    ['**owl** It hoots\n**fox** Sly, and red\n**elk** A big deer', HINTED],
    ['owl (bird: brown)\nfox (dog - red)', 'owl=bird: brown | fox=dog - red'],
    ['hoot v. to cry\nowl n. a bird\nabout prep., adv.', 'hoot=v. to cry | owl=n. a bird | about=prep., adv.'],
    ['**Hoot** (verb) – to cry\nhibou (m) - owl\nowl [aʊl] - a bird', 'Hoot=(verb) to cry | hibou=(m) owl | owl=[aʊl] a bird'],
    ['(to) run - correr\nlook (at) - mirar', '(to) run=correr | look (at)=mirar'],
    ['owl /aʊl/ a bird\nelk /elk/ a deer', 'owl=/aʊl/ a bird | elk=/elk/ a deer'],
    ['owl ...... It hoots\nfox … Sly, and red\nelk ... A big deer', HINTED],
    [
      'hoot (v.) to cry, as owls do\nowl (n) a bird\nsly (adj.) clever',
      'hoot=(v.) to cry, as owls do | owl=(n) a bird | sly=(adj.) clever',
    ],
    ...[' - ', ' – ', '—', ': ', ' = ', '=', ' -> ', ' / ', '     '].map((mark) => [
      `owl${mark}It hoots\nfox${mark}Sly, and red\nelk${mark}A big deer`,
      HINTED,
    ]),
    ['owl (It hoots)\nfox (Sly, and red)\nelk (A big deer)', HINTED],
    ['Word - Clue\n1. owl - It hoots\n2. fox - Sly, and red\n3. elk - A big deer', HINTED],
    ['owl - It hoots\nfox = Sly, and red\nelk: A big deer', HINTED],
    ['owl ~ It hoots\nfox ~ Sly, and red\nelk ~ A big deer', HINTED],
    ['Q: It hoots\nA: owl\n\nQ: Sly,\nand red\nA: fox\n\nQ: A big deer\nA: elk', HINTED],
    ['Вопрос: Ухает\nОтвет: сова\nВопрос: Колючий\nОтвет: ёж', 'сова=Ухает | ёж=Колючий'],
    ['сова: owl\nлиса: fox\nёж: hedgehog\nлось: elk, moose', 'сова=owl | лиса=fox | ёж=hedgehog | лось=elk, moose'],
    ['one - 1\ntwo - 2', 'one=1 | two=2'],
    ['seal - barks\nseal - closes a letter\nowl - Ends in:', 'seal=barks | owl=Ends in:'],
    ['owl (n.)\nfox (n.)\nrun (v.)', 'owl=n. | fox=n. | run=v.'],
    ['"owl - hoots, hunts",""\n"fox - sly",""\n"elk",""', 'owl=hoots, hunts | fox=sly | elk'],
  ],
  counts: [['owl 120\nfox 33\nelk 4', WORDS]],
  hunspell: [
    ['3\nowl/SM\nfox/1,22\nelk po:noun', WORDS],
    ['owl/SM\nfox/S\nelk', WORDS],
  ],
  inline: [
    ['owl; fox;elk;', WORDS],
    ['Birds:\nowl, hen, jay\nDeer:\nelk, roe, sika', 'owl@Birds | hen@Birds | jay@Birds | elk@Deer | roe@Deer | sika@Deer'],
    ['owl, fox,\nelk, hen,\nant', `${WORDS} | hen | ant`],
    ['"owl", "fox", "elk"', WORDS],
    ['owl\tfox\telk', WORDS],
    [`${'owl fox elk '.repeat(9)}2,4-d`, `${WORDS} | 2,4-d`, true],
    ['Animals: owl, fox, elk', WORDS],
    ['0,1,2\nowl,fox,elk', WORDS],
    ['أسد، نمر، فيل', 'أسد | نمر | فيل'],
    ['owl, fox, elk,\nsea lion, hen, ant, bee', `${WORDS} | sea lion | hen | ant | bee`],
    ['Birds: owl, hen, jay\nDeer: elk, roe, moose', 'owl@Birds | hen@Birds | jay@Birds | elk@Deer | roe@Deer | moose@Deer', true],
  ],
  table: [
    ['Birds,owl\nBirds,hen\nDeer,elk\nDeer,roe', GROUPED, true],
    ['bat;flies at night\nbat;hits a ball\nseal;barks at sea\nseal;closes a letter', 'bat=flies at night | seal=barks at sea'],
    [
      'owl,Birds,hoots\nhen,Birds,lays\nelk,Deer,bugles\nroe,Deer,barks',
      'owl=hoots@Birds | hen=lays@Birds | elk=bugles@Deer | roe=barks@Deer',
    ],
    ['Word,Hint,,Word,Hint\nowl,It hoots,,fox,"Sly, and red"\nelk,A big deer,,,', HINTED],
    ['owl,It hoots,,fox,"Sly, and red"\nelk,A big deer,,,', HINTED],
    ['English,Kana,Notes\nrain,あめ,\nwind,かぜ,also a cold', 'rain=あめ | wind=かぜ'],
    ['owl,hoots\nfox\nelk,bugles\nhen', 'owl=hoots | fox | elk=bugles | hen'],
    ['hint;word\n1. hoots;owl\n2. barks;fox', 'owl=hoots | fox=barks'],
    ['der Hund, -e\ndie Katze, -n', 'der Hund=-e | die Katze=-n'],
    ['Word,Notes\nowl,It hoots', 'owl=It hoots'],
    ['Infinitivo,English\ncorrer,to run\nsaltar,to jump', 'correr=to run | saltar=to jump', true],
    ['"1. owl","It hoots"\n"2. fox","Sly, and red"\n"3. elk","A big deer"', HINTED],
    ['word,hint\n仕事 (しごと),work\nお 茶[ちゃ],tea', 'しごと=work | おちゃ=tea'],
    ['| Word | Hint |\n|-|-|\n| owl | It hoots |\n\nAdd more as needed.', 'owl=It hoots', true],
    ['y\tand, as well\no\tor, or else\npero\tbut, and yet', 'y=and, as well | o=or, or else | pero=but, and yet'],
    ['Topic,Word\nBirds,owl\n,hen\nDeer,elk\n,roe', GROUPED, true],
    ['Topic,Word\nBirds,owl\nBirds,hen\n,elk\n,roe', 'owl@Birds | hen@Birds | elk | roe'],
    ['1. owl\t1. A bird\n2. fox\t1. A dog', 'owl=1. A bird | fox=1. A dog'],
    ['1. Ostern\t5. April\n2. Advent\t29. November', 'Ostern=5. April | Advent=29. November'],
    ['owl,hoots,grey,3\nhen,clucks,brown,1\nelk,bugles,big,2', 'owl=hoots | hen=clucks | elk=bugles'],
    ['Bank;bank\nBank;bench\nHund;dog', 'Bank=bank | Hund=dog'],
    ['# Mine\n# Format: word;hint\n[Birds]\nowl;It hoots\n#hen;It lays', 'owl=It hoots@Birds | #hen=It lays@Birds'],
    ['owl,It hoots\nfox,"Sly, and red"\nelk,A big deer', HINTED],
    ['owl, It hoots\nfox, "Sly, and red"\nelk, A big deer', HINTED],
    ['owl,It hoots\nfox,Sly, and red\nelk,A big deer', HINTED],
    ['owl;It hoots\nfox;Sly, and red\nelk;A big deer', HINTED],
    ['owl\tIt hoots\nfox\t"Sly,\nand red"\nelk\tA big deer', HINTED],
    ['owl,It hoots;fox,Sly, and red;elk,A big deer', HINTED],
    ['sep=;\r\nowl;It hoots\r\nfox;Sly, and red\r\nelk;A big deer', HINTED],
    ['Quiz,,\nClass 3b,May,\n,,\n#,Question,ANSWER\n1,It hoots,owl\n2,"Sly, and red",fox\n3,A big deer,elk', HINTED, true],
    ['Forest quiz;\n;\nowl;It hoots\nfox;Sly, and red\nelk;A big deer', HINTED, true],
    [',Animal,Hint\n,owl,It hoots\n,fox,"Sly, and red"\n,elk,A big deer', HINTED, true],
    ['word_id,Word length,Spelling word,Word meaning\n1,3,owl,It hoots\n2,3,fox,"Sly, and red"\n3,3,elk,A big deer', HINTED],
    ['1,owl,It hoots\n2,fox,"Sly, and red"\n3,elk,A big deer', HINTED],
    ['- owl | [aʊl] | It hoots\n- fox | [fɒks] | Sly, and red\n- elk | [ɛlk] | A big deer', HINTED],
    ['# Quiz\n\n| Animal | About |\n|:--|--:|\n| owl | It hoots |\n| fox | Sly, and red |\n| elk | A big deer |', HINTED],
    ['| Word |\n| --- |\n| owl |\n| fox |\n| elk |', WORDS],
    ['id,animal\n1,owl\n2,fox\n3,elk', WORDS, true],
    ['word,count\nowl,12\nfox,7\nelk,1', WORDS],
    ['owl\t12\nfox\t7\nelk\t1', WORDS],
    ['owl,Eule\nfox,Fuchs', 'owl=Eule | fox=Fuchs'],
    ['English,Spanish\nowl,búho\nfox,zorro', 'owl=búho | fox=zorro'],
    ['🦉,owl\n🦊,fox', 'owl=🦉 | fox=🦊'],
    ['word,A unit of language\nowl,It hoots', 'word=A unit of language | owl=It hoots'],
    ['Spelling word,What it is\nowl,a bird\nelk,a deer', 'owl=a bird | elk=a deer', true],
    ['ｈｉｎｔ,ｗｏｒｄ\nhoots,owl\nbarks,fox', 'owl=hoots | fox=barks'],
    ['Engels;Duits\nfox;Fuchs\nelk;Elch', 'fox=Fuchs | elk=Elch'],
    ['owl\tHoots; hunts;fox\tSly;elk\tBig deer', 'owl=Hoots; hunts | fox=Sly | elk=Big deer'],
    ['word,hint\nowl,"It hoots\nfox,Sly\nelk,Tall 7"', 'owl=It hoots | fox=Sly | elk=Tall 7"', true],
    ['word,hint\nowl,"It hoots\nfox,"Sly, and red"\nelk,A big deer', HINTED, true],
    ['word,hint\nowl,"Says ""hoo"""\nfox,<b>=1+1</b>', 'owl=Says "hoo" | fox=<b>=1+1</b>'],
  ],
  columns: [
    ['Birds,Deer\nowl,elk\nhen,', 'owl@Birds | elk@Deer | hen@Birds', true],
    ['Week 1;Week 2\nEule;Elch\nHuhn;Reh', 'Eule@Week 1 | Elch@Week 2 | Huhn@Week 1 | Reh@Week 2', true],
    ['Vögel;Wild;Obst\nEule;Elch;Apfel\nHuhn;;', 'Eule@Vögel | Elch@Wild | Apfel@Obst | Huhn@Vögel', true],
    ['birds,deer\nowl,elk\n,roe', 'owl@birds | elk@deer | roe@deer', true],
  ],
  anki: [
    ['#html:true\n<ruby>飲<rp>(</rp><rt>の</rt><rp>)</rp></ruby>む\tto drink', 'のむ=to drink'],
    ['#separator:tab\nWhich bird hoots?\towl\nWhich deer is big?\telk', 'owl=Which bird hoots? | elk=Which deer is big?', true],
    ['#separator:constructor\n#html:true\nThe {{c1::f&eacute;e::noun}} flies', 'fée=The ___ flies'],
    [
      '#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\nx#1;Zoo::Birds;<b>owl</b>[sound:o.mp3];"Hoots&nbsp;&amp;<br>\nhunts"',
      'owl=Hoots & hunts@Birds',
    ],
  ],
  json: [
    ['[{"term":"owl","gloss":"It hoots","examples":[{"sentence":"An owl flew by."}]}]', 'owl=It hoots'],
    ['[{"tags":["bird"],"animal":"owl","says":"hoo","choices":["moo","hoo"]}]', 'owl=hoo'],
    ['[{"name":"owl","tags":["bird"]},{"name":"fox","tags":["dog"]},{"name":"elk","tags":[]}]', WORDS],
    ['[{"word":"owl","meanings":[{"definition":"It hoots"}]}]', 'owl=It hoots'],
    ['[{"title":"Birds","sounds":["ow"],"words":[{"word":"owl"},{"word":"hen"}]},{"title":"Deer","words":["elk"]}]', SORTED],
    ['[{"name":"Birds","animals":["owl","hen"]},{"name":"Deer","animals":["elk"]}]', SORTED],
    ['{"birds":["owl"],"authors":["Poe"],"words":["yes"]}', 'owl@birds | Poe@authors | yes@words'],
    ['{"version":2,"tags":["a"],"Birds":["owl","hen"],"Deer":["elk"]}', SORTED],
    ['{"title":"Zoo","categories":{"Birds":["owl","hen"],"Deer":["elk"]}}', SORTED],
    ['{"categories":[{"name":"Birds","words":["owl","hen"]},{"name":"Deer","items":[{"name":"elk"}]}]}', SORTED],
    ['[{"category":"Birds","words":["owl","hen"]},{"Word":"elk","Topic":"Deer","synonyms":["moose"]}]', SORTED],
    ['{"Birds":{"words":["owl","hen"],"icon":"x"},"Deer":{"words":["elk"]}}', SORTED],
    ['{"description":"Zoo","animals":["owl",null,"fox","elk"]}', WORDS],
    ['{"name":"Zoo","words":["owl","fox","elk"],"authors":["me"]}', WORDS],
    ['```json\n["owl", "fox", "elk"]\n```', WORDS],
    ['[["owl","fox","elk"],["hen","ant","bee"]]', `${WORDS} | hen | ant | bee`],
    ['{"owl":1,"fox":1,"elk":1}', WORDS],
    ['{"1":"owl","2":"fox","3":"elk"}', WORDS],
    ['{"owl":"It hoots","fox":"Sly, and red","elk":"A big deer"}', HINTED],
    ['{"owl":{"hint":"It hoots"},"fox":{"hints":["Sly, and red"]},"elk":{"clue":"A big deer"}}', HINTED],
    ['[["owl","It hoots"],["fox","Sly, and red"],["elk","A big deer"]]', HINTED],
    ['[{"id":"1","bird":"owl","says":"hoo"}]', 'owl=hoo'],
    ['{"Birds":{"owl":"It hoots"},"Deer":{"elk":"Big"}}', 'owl=It hoots@Birds | elk=Big@Deer'],
  ],
  kvtml: [
    [
      '<?xml version="1.0"?><kvtml version="2.0"><entries><entry id="0"><translation id="0"><text>owl</text><!-- x --><comment>Hoots &amp; hunts</comment></translation></entry></entries><lessons><container><name>Birds</name><entry id="0"/></container></lessons></kvtml>',
      'owl=Hoots & hunts@Birds',
    ],
    ['<kvtml><e><o>owl</o><t>It hoots</t></e></kvtml>', 'owl=It hoots'],
  ],
};

for (const [format, cases] of Object.entries(SHAPES)) {
  describe(format, () => {
    for (const [text, expected, guesses = false] of cases) {
      test(JSON.stringify(text).slice(0, 70), () => {
        const savedAs = [text, `\ufeff${text.replace(/\r?\n/g, '\r\n')}\r\n\r\n`, text.replace(/\r?\n/g, '\r')];
        for (const list of savedAs.map((file) => WordList.parse(Buffer.from(file)))) {
          assert.deepEqual(
            [
              summary(list),
              list.format,
              list.warnings.some(({ code, reason }) => code === 'guessed' || reason === 'line-dropped'),
            ],
            [expected, format, guesses],
          );
        }
        if (format !== 'lines') assert.equal(summary(WordList.parse(text, { format })), expected, 'with its format stated');
      });
    }
  });
}

test("a program's array is read without the code around it", () => {
  for (const code of ["export const words: string[] = [\n  'owl',\n  'fox',\n  'elk',\n];", 'WORDS = ["owl", "fox", "elk"]']) {
    const list = WordList.parse(code);
    assert.deepEqual([summary(list), list.warnings], [WORDS, []]);
  }
});

test('headers are known in twenty languages', () => {
  const headers = `Category Hint Word|Categoría Pista Palabra|Catégorie Indice Mot|Kategorie Hinweis Wort|Categoria Indizio Parola|Tema Dica Palavra|Categorie Aanwijzing Woord|Kategori Ledtråd Ord|Kategoria Podpowiedź Słowo|Kategorie Nápověda Slovo|Kategori İpucu Kelime|Категория Подсказка Слово|Категорія Підказка Слово|Κατηγορία Υπόδειξη Λέξη|קטגוריה רמז מילה|الفئة تلميح الكلمة|주제 힌트 단어|分類 ヒント 単語|श्रेणी संकेत शब्द|หมวดหมู่ คำใบ้ คำศัพท์`;
  for (const header of [...headers.split('|'), ...headers.toUpperCase().split('|')]) {
    assert.equal(summary(WordList.parse(`${header.replaceAll(' ', ';')}\nBirds;Hoots;owl`)), 'owl=Hoots@Birds', header);
  }
});

test('any table that a CSV writer makes is read back', () => {
  const hint = fc.string({ unit: fc.constantFrom(...'ab ,;"\t\n|:-#'), maxLength: 12 });
  forAll(fc.array(hint, { minLength: 1, maxLength: 8 }), fc.constantFrom(',', ';', '\t'), (hints, delimiter) => {
    const words = madeUpWords(hints.length);
    const file = dsvFormat(delimiter).formatRows([['word', 'hint'], ...words.map((word, index) => [word, hints[index]])]);
    const expected = words.map((word, index) => [word, hints[index].replace(/\s+/g, ' ').trim()]);
    assert.deepEqual(
      [...WordList.parse(file)].map(({ text, hint = '' }) => [text, hint]),
      expected,
    );
  });
});

test('a large table keeps its hints, categories and line numbers', () => {
  const rows = madeUpWords(9000).map((word, index) => [word, `Hint for\n${word}, quoted`, `Group ${index % 3}`]);
  const list = WordList.parse(csvFormatRows([['word', 'hint', 'category'], ...rows, ['42', '', '']]));
  const { text, hint } = list.next({ category: 'group 2' });
  assert.deepEqual([hint, list.size, list.warnings.map(({ line }) => line)], [`Hint for ${text}, quoted`, 9000, [18002]]);
});

test('one huge line gives the same words as a short one', () => {
  const words = madeUpWords(24000);
  for (const joint of [' ', ', ', ';']) assert.equal(summary(WordList.parse(words.join(joint))), words.join(' | '));
});

test('a format overrides the content', () => {
  assert.equal(summary(WordList.parse('Paris, France\nRome, Italy', { format: 'lines' })), 'Paris, France | Rome, Italy');
  assert.equal(summary(WordList.parse('owl,hoots', { format: 'csv' })), 'owl=hoots');
  refuses(() => WordList.parse('owl', { format: 'xls' }), 'invalid-option');
});

test('a file can name its language, and the option beats it', () => {
  const kvtml = '<kvtml><identifiers><identifier><locale>pt_BR</locale></identifier></identifiers><e><o>sol</o></e></kvtml>';
  const files = [kvtml, 'word,language\nsol,pt-BR\nmar,', '{"lang":"pt-BR","words":["sol"]}'];
  assert.deepEqual(
    files.map((file) => WordList.parse(file).locale),
    ['pt-BR', 'pt-BR', 'pt-BR'],
  );
  assert.equal(WordList.parse(kvtml, { locale: 'es' }).locale, 'es');
});

test('other kinds of file are refused by name', () => {
  const files = [
    [' <!doctype html><title>x</title>', /web page/],
    ['<h2>Gone</h2>', /web page/],
    ['404: Not Found', /error message/],
    ["['owl', 'fox']", /broken JSON/],
    ['// Mine\n{"words": ["owl"]}', /broken JSON/],
    ['<kvtml><e><o>owl</o></e>', /KVTML/],
    ['<?xml version="1.0"?><words></words>', /XML/],
    [Buffer.from('owl', 'utf16le'), /UTF-16/],
  ];
  for (const [file, name] of files) refuses(() => WordList.parse(file), 'unreadable-list', name);
});

test('a header with no rows is an empty list', () => refuses(() => WordList.parse('word,hint\n'), 'empty-list'));

test('JSON may be 32 deep', () => {
  const nest = (depth) => `${'['.repeat(depth)}"o[[w\\"l"${']'.repeat(depth)}`;
  assert.equal(WordList.parse(nest(32)).size, 1);
  refuses(() => WordList.parse(nest(33)), 'too-large', /more than 32 levels deep/);
});

describe('a Google Sheet', () => {
  const base = 'https://docs.google.com/spreadsheets';

  test('is fetched as CSV, from the tab in its link', () => {
    assert.equal(
      sheetCsvUrl(`${base}/u/1/d/a-B_1/edit?usp=sharing#gid=7`),
      `${base}/d/a-B_1/gviz/tq?tqx=out:csv&headers=1&gid=7`,
    );
    assert.equal(sheetCsvUrl(`${base}/d/e/2PACX-1/pubhtml`), `${base}/d/e/2PACX-1/pub?output=csv`);
    assert.equal(sheetCsvUrl(`${base}/d/a/export?format=csv`), `${base}/d/a/export?format=csv`);
    assert.equal(sheetCsvUrl('https://example.org/spreadsheets/d/a'), undefined);
  });

  test('that is private gets advice on sharing, however it refuses', async (t) => {
    const replies = [
      async () => new Response('<html>Sign in'),
      async () => new Response('', { status: 401 }),
      () => Promise.reject(new TypeError()),
    ];
    for (const reply of replies) {
      t.mock.method(globalThis, 'fetch', reply);
      await assert.rejects(WordList.load(`${base}/d/a/edit`), { code: 'load-failed', message: /Anyone with the link/ });
    }
  });
});

test('a numbered list in columns is one list, whether it counts down or across', () => {
  assert.equal(summary(WordList.parse('1. owl      3. elk\n2. fox')), 'owl | elk | fox');
  assert.equal(summary(WordList.parse('1) owl\t2) fox\n3) elk\t')), WORDS);
});
