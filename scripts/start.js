// Runs the race's server, which reads this command's options and serves the site, and opens the site in a browser.
import open from 'open';
import { url } from '../server/dist/main.js';

await open(url).catch(() => console.log('Open that address in a browser.'));
