import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';
import { answerOf, folderWith, host, visit } from '../support/browser.js';
import { makerWith, reopenInMaker, scan } from '../support/maker/games.js';
import { upload } from '../support/maker/lms.js';
import { linkOf, play, site, summaryOf, take } from '../support/maker/site.js';
import { madeUpWords } from '../support/maker/words.js';

const { fragment } = JSON.parse(readFileSync('test/fixtures/maker-link-v1.json', 'utf8'));
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const gameIn = (page) => page.locator('hangman-game');
const buttonIn = (page, name) => page.getByRole('button', { name });

/** Each browser that opens a game goes on from a key of its own. */
const gameAt = (link) => ({ ...JSON.parse(inflateSync(Buffer.from(link.split(/#\d\./)[1], 'base64url'))), nextKey: undefined });

async function embed(maker, folder = folderWith()) {
  writeFileSync(join(folder, 'index.html'), `<meta charset="utf-8">${await maker.getByLabel('Embed code').inputValue()}`);
  return visit(await host(folder));
}

async function copyLink(maker) {
  await buttonIn(maker, 'Copy link').click();
  await buttonIn(maker, 'Copied').waitFor();
  return maker.evaluate(() => navigator.clipboard.readText());
}

test('a game becomes a link, a file and a SCORM zip, and each plays to its summary and reopens', async () => {
  const settings = { title: 'Mots de l’été', lang: 'fr', wordsLang: 'fr', lives: 2 };
  const maker = await makerWith([['élève', 'Il apprend'], 'forêt', 'garçon'], settings, CLIPBOARD);
  await maker.getByText('open only here').waitFor();
  const link = await copyLink(maker);
  const file = await take(maker, 'Download HTML file');
  assert.equal(basename(file), 'mots-de-l-été.html');
  const page = readFileSync(file, 'utf8');
  assert.match(page, /<script>\/\*![^]*?\blit\b[^]*?Copyright[^]*?\*\//);
  assert.ok(page.includes(`data-maker="${site}maker.html"`));
  const zip = await take(maker, 'Download SCORM zip');
  const lesson = await (await upload(zip)).launch();

  const offline = await visit(pathToFileURL(file).href, { offline: true });
  for (const game of [gameIn(await visit(link)), gameIn(offline), lesson.game]) {
    const words = await play(game, [true, false, true]);
    assert.deepEqual(words.toSorted(), ['forêt', 'garçon', 'élève']);
    assert.match(await summaryOf(game), /^Victoires\s: 2 sur 3$/);
  }
  assert.equal(await offline.title(), 'Mots de l’été');
  const { core } = await lesson.leave();
  assert.deepEqual([core.lesson_status, core.score.raw], ['completed', '67']);

  for (const output of [file, zip]) assert.deepEqual(gameAt(await linkOf(await reopenInMaker(output))), gameAt(link));
  assert.deepEqual(gameAt(await linkOf(await visit(link.replace('play.html', 'maker.html')))), gameAt(link));
});

test('words, hints and titles stay text in every output', async () => {
  const nasty = `</script></title><!--<script>"'><img src=x onerror=alert(1)>&amp;$&`;
  const word = { text: '<b>owl</b>', hint: nasty, category: nasty };
  const maker = await makerWith([Object.values(word)], { title: nasty });
  assert.equal(await maker.locator('maker-share :is(img, script)').count(), 0);
  const { manifest, direct } = await upload(await take(maker, 'Download SCORM zip'));
  const host = await embed(maker);
  assert.equal(await host.locator('iframe').getAttribute('title'), nasty);

  const addresses = [await linkOf(maker), pathToFileURL(await take(maker, 'Download HTML file')).href, direct];
  for (const page of [host.frameLocator('iframe'), ...(await Promise.all(addresses.map((address) => visit(address))))]) {
    await page.locator('[part=hint-button]').click();
    for (const part of ['h1', '[part=hint]', '[part=category]']) assert.equal(await page.locator(part).innerText(), nasty);
    assert.equal(await answerOf(gameIn(page)), word.text);
    assert.equal(await page.locator('img').count(), 0);
  }
  assert.doesNotMatch(manifest, /&#/);
  const titles = await maker.evaluate((xml) => {
    const tree = new DOMParser().parseFromString(xml, 'text/xml');
    return [...tree.querySelectorAll('title, parsererror')].map(({ textContent }) => textContent);
  }, manifest);
  assert.deepEqual(titles, [nasty, nasty]);
});

// No link here fills a code of version 23, which jsQR has wrong in its table.
test('the QR code scans at 1280×720, up to the longest link that gets one, and a dense one is warned of', async () => {
  for (const [length, warnings] of [
    [1, 0],
    [48, 0],
    [66, 1],
    [104, 1],
    [118, 1],
  ]) {
    const maker = await makerWith(madeUpWords(length), {}, { colorScheme: 'dark', viewport: { width: 1280, height: 720 } });
    assert.equal(await maker.getByText('too dense').count(), warnings, `${length} words`);
    await buttonIn(maker, 'Show large').click();
    assert.equal(await scan(maker), await linkOf(maker), `${length} words`);
    await maker.close();
  }
});

test('a long list has no QR code, warns of a long lesson, and gives the link as it is after the last keystroke', async () => {
  const maker = await makerWith(madeUpWords(300), {}, CLIPBOARD);
  await maker.getByText('too long for a QR code').waitFor();
  await maker.getByText('a score only after 300 words').waitFor();
  assert.equal(await buttonIn(maker, 'Show large').count(), 0);

  const before = await linkOf(maker);
  await maker.clock.install({ time: 0 });
  await maker.clock.pauseAt(60_000);
  await maker.getByLabel('Title', { exact: true }).fill('Week 4');
  assert.equal(await linkOf(maker), before);
  const pupil = await visit(await copyLink(maker));
  await pupil.getByRole('heading', { name: 'Week 4' }).waitFor();
  await pupil.getByText('1 of 300').waitFor();
});

test('the embed code shows the whole of a round, in a page of any width', async () => {
  const hint = 'A very large animal that lives on the land and has a trunk and two tusks';
  const settings = { title: 'Week 3', hints: 'shown', reveals: 2, sounds: true, timeLimit: 600 };
  for (const [wordsLang, text] of [
    ['en', 'the great grey elephant of the plains'],
    ['hi', 'हाथी'],
  ]) {
    const page = await embed(await makerWith([[text, hint, 'Animals', '🐘']], { ...settings, wordsLang }));
    const frame = page.frameLocator('iframe');
    await frame.locator('[part~=key]').first().waitFor();
    for (const width of [336, 740, 1920]) {
      await page.setViewportSize({ width, height: 1000 });
      const cutOff = await frame.locator('html').evaluate((root) => root.scrollHeight - root.clientHeight);
      assert.equal(cutOff, 0, `${wordsLang} at ${width}`);
    }
  }
});

test('a link that Google Classroom would refuse is warned of, with a file that plays instead', async () => {
  const short = await makerWith(madeUpWords(100));
  assert.ok((await linkOf(short)).length <= 2024);
  assert.equal(await short.getByText('Classroom').count(), 0);
  const maker = await makerWith(madeUpWords(500));
  const { length } = await linkOf(maker);
  await maker.getByText(`up to 2,024 characters, and this one has ${length.toLocaleString('en')}.`).waitFor();
  const pupil = await visit(pathToFileURL(await take(maker, 'file for Classroom')).href);
  await pupil.getByText('1 of 500').waitFor();
});

test('a list too long for a link is embedded through its file', async () => {
  const maker = await makerWith(madeUpWords(3000));
  await maker.getByText('too long for a link').waitFor();
  assert.equal(await buttonIn(maker, 'Copy link').count(), 0);
  const folder = folderWith();
  await take(maker, 'Download HTML file', folder);
  await (
    await embed(maker, folder)
  )
    .frameLocator('iframe')
    .getByText(/1 of 3,?000/)
    .waitFor();
});

test('a file holds her image, and the link is offered without it', async () => {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><desc>${madeUpWords(2000)}</desc></svg>`;
  const image = `data:image/svg+xml;base64,${btoa(drawing)}`;
  const maker = await makerWith([['owl', 'Hunts at night', '', image]], { hints: 'shown' });
  await maker.getByText('A link cannot hold your own images').waitFor();
  assert.equal(await buttonIn(maker, 'Copy link').count(), 0);
  const offline = await visit(pathToFileURL(await take(maker, 'Download HTML file')).href, { offline: true });
  assert.equal(await offline.locator('img[part=image]').getAttribute('src'), image);

  await buttonIn(maker, 'without my images').click();
  await maker.getByText('This link leaves out your own images').waitFor();
  const pupil = await visit(await linkOf(maker));
  await pupil.getByText('Hunts at night').first().waitFor();
  assert.equal(await pupil.locator('img').count(), 0);
});

test('garbled rows are handed out only after she has seen them', async () => {
  const maker = await makerWith(['owl', 'caf\ufffd']);
  await maker.locator('maker-share').getByText('could not be read: caf\ufffd').waitFor();
  assert.deepEqual(await maker.locator('maker-share button').allInnerTexts(), ['Hand it out anyway']);
  await buttonIn(maker, 'Hand it out anyway').click();
  await buttonIn(maker, 'Copy link').waitFor();
});

test('the class plays in teams on her list', async () => {
  const maker = await makerWith(['owl', 'hen']);
  await maker.locator('maker-share').getByRole('button', { name: 'Play with the class' }).click();
  await maker.locator('hangman-teams').waitFor();
});

test('a version 1 link opens with its settings, and a bad link says what is wrong', async () => {
  const page = await visit(`${site}play.html`);
  const problems = [
    ['', 'holds no game'],
    [fragment.slice(0, -10), 'is damaged'],
    [`1.${'A'.repeat(9000)}`, 'is too large'],
    [`4${fragment.slice(1)}`, 'needs a newer page'],
  ];
  for (const [hash, text] of problems) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await page.getByRole('alert').getByText(text).waitFor();
  }
  await page.evaluate((hash) => (location.hash = hash), fragment);
  await page.locator('[part~=key][value=ñ]').waitFor();
  assert.equal(await page.title(), 'Los animales');
  assert.match(await page.locator('.meter').innerText(), /5 Leben/);
  assert.equal(await page.locator('[part=progress]').innerText(), '1 von 2');
  assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor), 'rgb(255, 247, 230)');
});

test('a download that fails says so', async () => {
  const maker = await makerWith(['owl'], {}, { route: ['**/file-player.js', (route) => route.fulfill({ status: 404 })] });
  await buttonIn(maker, 'Download HTML file').click();
  await maker.getByRole('alert').getByText('could not be made').waitFor();
});
