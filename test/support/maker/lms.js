// A learning platform made of scorm-again, which launches a package two frames down.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { folderWith, host, visit } from '../browser.js';

function startApi(saved) {
  const api = new window.Scorm12API({ logLevel: 5 });
  api.loadFromJSON(saved);
  window.calls = [];
  window.API = {};
  for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
    window.API[name] = (...values) => {
      const answer = api[name](...values);
      window.calls.push({ name, values, error: api.LMSGetLastError() });
      return answer;
    };
  }
  window.record = () => api.renderCMIToJSONObject().cmi;
  document.body.innerHTML = '<iframe src="course.html" width="900" height="700"></iframe>';
}

/** Includes what scorm-again lets through: a short hour, and too much suspend data. */
function checkCalls(calls) {
  const names = calls.map(({ name }) => name);
  assert.equal(names.lastIndexOf('LMSInitialize'), 0);
  assert.equal(names.indexOf('LMSFinish'), names.length - 1);
  for (const { name, values, error } of calls) {
    assert.equal(error, '0', `${name}(${values})`);
    if (!name.endsWith('Value')) assert.deepEqual(values, ['']);
    if (values[0] === 'cmi.core.session_time') assert.match(values[1], /^\d{2,4}:[0-5]\d:[0-5]\d$/);
    if (name === 'LMSSetValue' && values[0] === 'cmi.suspend_data') assert.match(values[1], /^[\w.-]{0,4096}$/);
  }
  assert.ok(calls.some(({ values }) => values[0] === 'cmi.core.session_time'));
}

/** Takes a zip's path or its bytes. */
export async function upload(zip) {
  const files = unzipSync(typeof zip === 'string' ? readFileSync(zip) : zip);
  const manifest = new TextDecoder().decode(files['imsmanifest.xml']);
  const [, start] = /<resource [^>]*href="([^"]+)"/.exec(manifest);
  const url = await host(
    folderWith({
      ...Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`package/${name}`, bytes])),
      'scorm12.js': readFileSync('node_modules/scorm-again/dist/scorm12.min.js'),
      'lms.html': '<!doctype html><script src="scorm12.js"></script><body></body>',
      'course.html': `<!doctype html><iframe src="package/${start}" width="860" height="660"></iframe>`,
    }),
  );

  /** `leave` closes the lesson, checks every call, and gives the record for the next launch. An earlier page keeps its storage. */
  async function launch(saved = {}, earlierPage = undefined) {
    await earlierPage?.goto(`${url}lms.html`);
    const page = earlierPage ?? (await visit(`${url}lms.html`));
    await page.evaluate(startApi, saved);
    const lesson = page.frameLocator('iframe').frameLocator('iframe');
    const status = lesson.locator('.news');
    await status.filter({ hasText: /./ }).waitFor();
    const leave = async () => {
      await page.evaluate(() => (document.querySelector('iframe').src = 'about:blank'));
      await page.waitForFunction(() => window.calls.some(({ name }) => name === 'LMSFinish'));
      checkCalls(await page.evaluate(() => window.calls));
      const { core, suspend_data } = await page.evaluate(() => window.record());
      await page.close();
      return { suspend_data, core: { lesson_status: core.lesson_status, score: core.score, exit: core.exit } };
    };
    const record = () => page.evaluate(() => window.record());
    return { page, record, game: lesson.locator('hangman-game'), status, leave };
  }
  return { manifest, launch, direct: `${url}package/${start}` };
}
