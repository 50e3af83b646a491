import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answerOf, pressKeys, visit } from '../support/browser.js';
import { upload } from '../support/maker/lms.js';
import { gameOf, zipOf } from '../support/maker/packed.js';
import { play, summaryOf } from '../support/maker/site.js';

const packageOf = (words) => upload(zipOf(gameOf(words)));

const WORDS = ['owl', 'hen', 'jay', 'emu'];
const course = await packageOf(WORDS);

test('the manifest leads from its default organization to one SCO', async () => {
  const page = await visit('about:blank');
  const found = await page.evaluate((xml) => {
    const tree = new DOMParser().parseFromString(xml, 'text/xml');
    const named = (from, attribute) => tree.querySelector(`[identifier="${from.getAttribute(attribute)}"]`);
    const resource = named(named(tree.querySelector('organizations'), 'default').querySelector('item'), 'identifierref');
    return [
      tree.documentElement.namespaceURI,
      ...[...tree.querySelector('metadata').children].map(({ textContent }) => textContent),
      resource.getAttribute('type'),
      resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
      resource.querySelector('file').getAttribute('href'),
    ];
  }, course.manifest);
  assert.deepEqual(found, [
    'http://www.imsproject.org/xsd/imscp_rootv1p1p2',
    'ADL SCORM',
    '1.2',
    'webcontent',
    'sco',
    'index.html',
  ]);
});

test('a pupil leaves in the middle of a word, and comes back to it', async () => {
  const first = await course.launch();
  const commits = () => first.page.evaluate(() => window.calls.filter(({ name }) => name === 'LMSCommit').length);
  const atStart = await commits();
  const early = await play(first.game, [false, true]);
  assert.equal(await commits(), atStart + 2);
  await first.game.locator('[part=again]').click();
  const word = await answerOf(first.game);
  await pressKeys(first.game, `z${word[0]}`);
  await first.game.locator('input').fill('zzz');
  await first.game.locator('input').press('Enter');
  const saved = await first.leave();
  assert.deepEqual([saved.core.lesson_status, saved.core.exit, saved.core.score.raw], ['incomplete', 'suspend', '']);

  // A visit with no move must not lose the place.
  const { game, leave } = await course.launch(await (await course.launch(saved)).leave());
  assert.equal(await game.locator('[part=progress]').innerText(), '3 of 4');
  assert.deepEqual(await game.evaluate(({ state }) => [state.pattern, state.lives]), [`${word[0]}__`, 1]);
  await pressKeys(game, word.slice(1));
  await game.locator('[part=again]').click();
  const [last] = await play(game, [true]);
  assert.deepEqual([...early, word, last].sort(), WORDS.toSorted());
  assert.equal(await summaryOf(game), 'Won: 3 of 4');
  assert.equal(await game.locator('[part=summary] li').innerText(), early[0]);
  const { core } = await leave();
  assert.deepEqual(core, { lesson_status: 'completed', exit: '', score: { raw: '75', min: '0', max: '100' } });

  const replaced = await (await packageOf(['cat', 'dog', 'cow', 'pig'])).launch(saved);
  assert.equal(await replaced.game.locator('[part=progress]').innerText(), '1 of 4');
});

test('practice and a worse replay leave the score, and a better replay raises it', async () => {
  const short = await packageOf(['owl', 'hen']);
  const { game, status, leave } = await short.launch();
  await play(game, [true, false]);
  assert.equal(await status.innerText(), 'Your score, 50%, was sent to the learning platform.');
  await game.locator('[part=practise]').click();
  await play(game, [true]);
  assert.equal(await status.innerText(), 'Practice does not change your score.');
  const saved = await leave();
  assert.equal(saved.core.score.raw, '50');

  const worse = await short.launch(saved);
  assert.equal(await worse.status.innerText(), 'Your best score so far is 50%.');
  await play(worse.game, [false, false]);
  assert.equal(await worse.status.innerText(), 'You scored 0%. Your best score, 50%, is kept.');
  assert.deepEqual(await worse.leave(), saved);

  const better = await short.launch(saved);
  await play(better.game, [true, true]);
  assert.equal((await better.leave()).core.score.raw, '100');
});

test('a visit for no credit records no score', async () => {
  const { game, status, leave } = await (await packageOf(['owl'])).launch({ core: { credit: 'no-credit' } });
  await play(game, [true]);
  assert.equal(await status.innerText(), 'This visit is not scored.');
  assert.equal((await leave()).core.score.raw, '');
});

test('a pupil who comes back to a completed lesson is told how to be scored again', async () => {
  const { status } = await course.launch({ core: { credit: 'no-credit', lesson_mode: 'review', lesson_status: 'completed' } });
  assert.match(await status.innerText(), /Start a new attempt/);
});

test('offline nothing is claimed, and the score and the words arrive once the browser is online', async () => {
  const { page, game, status, record, leave } = await (await packageOf(['owl', 'hen'])).launch();
  await page.context().setOffline(true);
  const [, missed] = await play(game, [true, false]);
  assert.match(await status.innerText(), /You are offline/);
  assert.equal((await record()).core.score.raw, '');
  await page.context().setOffline(false);
  await status.getByText('Your score, 50%, was sent').waitFor();
  const { core, interactions } = await record();
  assert.deepEqual(
    [core.score.raw, interactions[1].result, interactions[1].correct_responses[0].pattern],
    ['50', 'wrong', missed],
  );
  await leave();
});

test('a lesson that is closed offline sends its score at the next launch', async () => {
  const lesson = await packageOf(['owl', 'hen']);
  const ana = { core: { student_id: 'ana' } };
  const { page, game } = await lesson.launch(ana);
  await page.context().setOffline(true);
  await play(game, [true, false]);
  await page.goto('about:blank');
  await page.context().setOffline(false);
  const { status, record } = await lesson.launch(ana, page);
  assert.equal(await status.innerText(), 'Your best score so far is 50%.');
  const { core, interactions } = await record();
  assert.deepEqual([core.score.raw, core.lesson_status, Object.keys(interactions).length], ['50', 'completed', 2]);
});

test('a platform that stops saving is reported', async () => {
  const { page, game, status } = await course.launch();
  await page.evaluate(() => void (window.API.LMSCommit = () => 'false'));
  await play(game, [true]);
  assert.match(await status.innerText(), /did not save/);
});

test('with no platform the game plays and says so; in a pop-up it finds its opener’s', async () => {
  const alone = await visit(course.direct);
  await play(alone.locator('hangman-game'), [true]);
  await alone.getByText('No learning platform was found.').waitFor();

  const opening = alone.waitForEvent('popup');
  await alone.addScriptTag({ path: 'node_modules/scorm-again/dist/scorm12.min.js' });
  await alone.evaluate(() => {
    window.API = new window.Scorm12API({ logLevel: 5 });
    window.open(location.href);
  });
  await (await opening).getByText('Your progress is sent to the learning platform as you play.').waitFor();
  assert.equal(await alone.evaluate(() => window.API.cmi.core.lesson_status), 'incomplete');
});
