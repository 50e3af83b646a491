import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import jsQR from 'jsqr';
import { answerOf, folderWith, host, visit } from '../support/browser.js';
import { upload } from '../support/maker/lms.js';
import { FRENCH_CSV, linkOf, openMaker, pickFile, play, site, summaryOf, take, typeList } from '../support/maker/site.js';
import { madeUpWords } from '../support/maker/words.js';

const { fragment } = JSON.parse(readFileSync('test/fixtures/maker-link-v1.json', 'utf8'));
const gameIn = (page) => page.locator('hangman-game');

async function embed(maker, folder = folderWith()) {
  writeFileSync(join(folder, 'index.html'), `<meta charset="utf-8">${await maker.getByLabel('Embed code').inputValue()}`);
  return visit(await host(folder));
}

/** Reads the code from the pixels on screen, as a phone would. */
async function scan(page) {
  const picture = (await page.screenshot()).toString('base64');
  const { pixels, width, height } = await page.evaluate(async (picture) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    return { pixels: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), width, height };
  }, picture);
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data;
}

test('a semicolon CSV with accents becomes a link, a file and a SCORM zip, and each plays to its summary', async () => {
  const maker = await visit(site, { permissions: ['clipboard-read', 'clipboard-write'] });
  await maker.getByRole('link', { name: 'Make your own game' }).click();
  await pickFile(maker, 'mots.csv', Buffer.from(FRENCH_CSV));
  await maker.getByLabel('Language of the words').selectOption('French');
  await maker.getByLabel('Title').fill('Mots de l’été');
  await maker.getByLabel('Lives', { exact: true }).fill('2');
  await maker.getByRole('button', { name: 'Copy link' }).click();
  await maker.getByRole('button', { name: 'Copied' }).waitFor();
  const link = await maker.evaluate(() => navigator.clipboard.readText());
  const file = await take(maker, 'Download HTML file');
  assert.equal(basename(file), 'mots-de-l-été.html');
  assert.ok(readFileSync(file, 'utf8').includes(`<script>${/\/\*![^]*?\*\//.exec(readFileSync('site/hangman.js', 'utf8'))[0]}`));
  const lesson = await (await upload(await take(maker, 'Download SCORM zip'))).launch();

  const offline = await visit(pathToFileURL(file).href, { offline: true });
  for (const game of [gameIn(await visit(link)), gameIn(offline), lesson.game]) {
    const words = await play(game, [true, false, true]);
    assert.deepEqual(words.toSorted(), ['forêt', 'garçon', 'élève']);
    assert.match(await summaryOf(game), /^Victoires\s: 2 sur 3$/);
    assert.equal(await game.locator('[part=summary] li').innerText(), words[1]);
  }
  assert.equal(await offline.title(), 'Mots de l’été');
  const { core } = await lesson.leave();
  assert.deepEqual([core.lesson_status, core.score.raw], ['completed', '67']);
});

test('words, hints and titles stay text in every output', async () => {
  const nasty = `</script></title><!--<script>"'><img src=x onerror=alert(1)>&amp;$&`;
  const word = { text: '<b>owl</b>', hint: nasty, category: nasty };
  const maker = await openMaker(JSON.stringify([word]));
  await maker.getByLabel('Title').fill(nasty);
  assert.equal(await maker.locator('main img, main td b').count(), 0);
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
  const titles = await maker.evaluate((xml) => {
    const tree = new DOMParser().parseFromString(xml, 'text/xml');
    return [...tree.querySelectorAll('title, parsererror')].map(({ textContent }) => textContent);
  }, manifest);
  assert.deepEqual(titles, [nasty, nasty]);
});

test('the QR code scans from the screen, up to the longest link that gets one', async () => {
  const maker = await openMaker('owl', { colorScheme: 'dark' });
  for (const list of ['owl', madeUpWords(115).join('\n')]) {
    await typeList(maker, list);
    await maker.getByRole('button', { name: 'Show large' }).click();
    assert.equal(await scan(maker), await linkOf(maker));
    await maker.keyboard.press('Escape');
  }
  assert.ok((await linkOf(maker)).length > 1350);
});

test('a list too long for a QR code, or for a link, is offered the file', async () => {
  const maker = await openMaker(madeUpWords(300).join('\n'));
  await maker.getByText('too long for a QR code').waitFor();
  assert.equal(await maker.getByRole('button', { name: 'Show large' }).count(), 0);
  await gameIn(await visit(await linkOf(maker)))
    .getByText('1 of 300')
    .waitFor();

  await pickFile(maker, 'many.txt', Buffer.from(madeUpWords(30_000).join('\n')));
  await maker.getByText('The first 100 of 30,000 words').waitFor();
  assert.equal(await maker.locator('tbody tr').count(), 100);
  assert.equal(await maker.getByRole('button', { name: 'Copy link' }).count(), 0);
  const folder = folderWith();
  await take(maker, 'Take the file instead', folder);
  await (await embed(maker, folder)).frameLocator('iframe').getByText('1 of 30000').waitFor();
});

test('a version 1 link opens with its settings, and a bad link says what is wrong', async () => {
  const page = await visit(`${site}play.html`);
  const problems = [
    ['', 'holds no game'],
    [fragment.slice(0, -10), 'is damaged'],
    [`1.${'A'.repeat(9000)}`, 'is too large'],
    [`2${fragment.slice(1)}`, 'needs a newer player'],
  ];
  for (const [hash, text] of problems) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await page.getByRole('alert').getByText(`This link ${text}`).waitFor();
  }
  await page.evaluate((hash) => (location.hash = hash), fragment);
  await page.locator('[part=key][value=ñ]').waitFor();
  assert.equal(await page.title(), 'Los animales');
  assert.match(await page.locator('.meter').innerText(), /5 Leben/);
  assert.equal(await page.locator('[part=progress]').innerText(), '1 von 2');
  assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor), 'rgb(255, 247, 230)');
});

test('a friend is challenged with one word', async () => {
  const maker = await openMaker();
  await maker.getByLabel('Secret word').fill('1234');
  await maker.getByText('That has no letter to guess.').waitFor();
  await maker.getByLabel('Secret word').fill('yes, please');
  const link = await maker.getByLabel('Link for your friend').inputValue();
  assert.doesNotMatch(link, /please/i);
  const friend = await visit(link);
  await answerOf(gameIn(friend));
  await friend.keyboard.type('yespla');
  assert.match(await friend.locator('[part=end]').innerText(), /You got it!\s+The word was yes, please/);
});

test('a download that fails says so', async () => {
  const maker = await openMaker('owl', { route: ['**/file-player.js', (route) => route.fulfill({ status: 404 })] });
  await maker.getByRole('button', { name: 'Download HTML file' }).click();
  await maker.getByRole('alert').getByText('could not be made').waitFor();
});
