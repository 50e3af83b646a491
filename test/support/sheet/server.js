// The shipped script behind a local server that answers as a deployed web app is reported to.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createProject } from './project.js';

const CORS = { 'access-control-allow-origin': '*' };
const ERROR_PAGE = '<!DOCTYPE html><title>Error</title><p>Sorry, unable to open the file at this time.';

/** What can go wrong with one request. */
export const FAULTS = [
  'html', // An HTML page with status 200, which a browser may not read. The script does not run.
  'readable-html', // The same, but with a CORS header.
  'lost-reply', // The script runs, and its reply cannot be fetched.
  'lock-busy',
  'history-write', // Writing to that tab throws.
  'scores-write',
  'silence', // The script runs, and no answer ever comes.
];

async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/**
 * Gives all that `createProject` does (`rows('History')`, `setSetting` and so on), and:
 * - `url`, the web app's address;
 * - `fault`, which a test may set to a function from a request's body to one of `FAULTS`, or to nothing;
 * - `requests` and `replies`, the bodies that came and went;
 * - `close()`, which throws if the script or the page broke a rule.
 */
export async function startSheet(options) {
  const project = createProject(options);
  const outputs = [];
  const sendPage = (response, status, headers) =>
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(ERROR_PAGE);

  // Google hands the output over from a second origin.
  const content = await listen((request, response) => {
    const output = request.method === 'GET' && outputs[Number(request.url.slice(1))];
    if (!output) return sendPage(response, 404);
    response.writeHead(200, { 'content-type': `${output.type}; charset=utf-8`, ...CORS }).end(output.text);
  });

  const app = await listen(async (request, response) => {
    if (request.method === 'OPTIONS') project.breaches.push('The page sent a preflight');
    if (request.url !== '/exec' || !['GET', 'POST'].includes(request.method)) return sendPage(response, 404);
    const contents = await text(request).catch(() => undefined);
    if (contents === undefined) return;
    let fault;
    if (request.method === 'POST') {
      const body = JSON.parse(contents);
      sheet.requests.push(body);
      fault = sheet.fault?.(body);
      assert.ok(!fault || FAULTS.includes(fault), `There is no fault ${fault}`);
    }
    if (fault === 'html') return sendPage(response, 200);
    if (fault === 'readable-html') return sendPage(response, 200, CORS);

    const faults = {
      lockBusy: fault === 'lock-busy',
      failWrite: { 'history-write': 'History', 'scores-write': 'Scores' }[fault],
    };
    let output;
    try {
      output = request.method === 'GET' ? project.run('doGet', {}) : project.run('doPost', { postData: { contents } }, faults);
    } catch (error) {
      project.breaches.push(`The script threw ${error}`);
    }
    if (!output) return sendPage(response, 200);
    sheet.replies.push(output.text);
    if (fault === 'silence') return;
    const place = outputs.push(fault === 'lost-reply' ? undefined : output) - 1;
    response.writeHead(302, { location: `${content.origin}/${place}`, ...CORS }).end();
  });

  const sheet = {
    ...project,
    url: `${app.origin}/exec`,
    fault: undefined,
    requests: [],
    replies: [],
    close() {
      for (const { server } of [app, content]) {
        server.closeAllConnections();
        server.close();
      }
      assert.deepEqual(project.breaches, []);
    },
  };
  return sheet;
}
