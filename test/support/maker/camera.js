// Chromium with a fake camera, and films of QR codes for it to show.
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { encode } from 'uqr';
import { chromiumArgs, chromiumPath } from '../../../scripts/browsers.js';
import { folderWith } from '../browser.js';

const [WIDTH, HEIGHT] = [640, 480];
const TILT = 0.12;

/** A dull, tilted picture of a code, as the planes of a Y4M frame. */
function frameOf(text) {
  const { data, size } = encode(text, { ecc: 'L', border: 4 });
  const scale = size / (HEIGHT * 0.8);
  const planes = Buffer.alloc(WIDTH * HEIGHT * 1.5, 128);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const [x, y] = [(pixel % WIDTH) - WIDTH / 2, Math.floor(pixel / WIDTH) - HEIGHT / 2];
    const isDark = data[Math.floor((y + x * TILT) * scale + size / 2)]?.[Math.floor((x - y * TILT) * scale + size / 2)];
    if (isDark !== undefined) planes[pixel] = isDark ? 60 : 200;
  }
  return Buffer.concat([Buffer.from('FRAME\n'), planes]);
}

/** The path of a film that shows each text's code for half a second, over and over. */
export function filmOf(texts) {
  const film = Buffer.concat([Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F2:1 Ip A1:1 C420jpeg\n`), ...texts.map(frameOf)]);
  return join(folderWith({ 'codes.y4m': film }), 'codes.y4m');
}

/** A page in a browser of its own, which closes with the test `t`. With no film, the computer has no camera. */
export async function pageWithCamera(t, { film, isAllowed = true }) {
  const args = [
    ...chromiumArgs,
    '--mute-audio',
    `--use-fake-ui-for-media-stream${isAllowed ? '' : '=deny'}`,
    `--use-fake-device-for-media-stream${film ? '' : '=device-count=0'}`,
    ...(film ? [`--use-file-for-fake-video-capture=${film}`] : []),
  ];
  const browser = await chromium.launch({ executablePath: chromiumPath, args });
  t.after(() => browser.close());
  return browser.newPage({ serviceWorkers: 'block' });
}
