import { svg, type SVGTemplateResult } from 'lit';
import type { GameState } from '../../core/game/types.js';

const FRAME = ['M30 110V10', 'M30 10h54', 'M30 30l20-20', 'M84 10v14'];
const FIGURE = [
  'M84 24a11 11 0 0 0 0 22 11 11 0 0 0 0-22',
  'M84 46v28',
  'M84 53 70 66',
  'M84 53l14 13',
  'M84 74 73 94',
  'M84 74l11 20',
];
const STROKES = [...FRAME, ...FIGURE];
const GROUND = 'M12 110h96';

/** How many strokes are drawn. With few lives the frame stands from the start; with many, a miss adds part of a stroke. */
function strokesDrawn({ lives, maxLives }: GameState): number {
  const standing = Math.max(0, STROKES.length - Math.max(maxLives, FIGURE.length));
  const drawn = standing + ((STROKES.length - standing) * (maxLives - lives)) / maxLives;
  return maxLives > STROKES.length ? drawn : Math.floor(drawn);
}

export function gallows(state: GameState): SVGTemplateResult {
  if (state.status === 'won') {
    return svg`<path d=${GROUND}></path><path class="faint" d=${FRAME.join('')}></path>
      <g class="free"><circle cx="76" cy="51" r="11"></circle><path d="M76 62v27m0-19L59 58m17 12 17-12M66 109l10-20 10 20"></path>
      <path class="fine" d="M72 48v.5m8-.5v.5m-9 5q5 5 10 0"></path></g>`;
  }
  const drawn = strokesDrawn(state);
  const strokes = STROKES.slice(0, Math.ceil(drawn)).map(
    (path, index) =>
      svg`<path class="stroke" d=${path} pathLength="1" stroke-dashoffset=${Math.max(0, index + 1 - drawn)}></path>`,
  );
  return svg`<path d=${GROUND}></path><path class="faint" d=${FRAME.join('')}></path>${strokes}
    <path class="fine" d=${state.lives ? '' : 'M80 32v.5m8-.5v.5m-8 8q4-4 8 0'}></path>`;
}

export function flower({ lives, maxLives, status }: GameState): SVGTemplateResult {
  const width = Math.min(10, 75 / maxLives);
  const petals = Array.from({ length: maxLives }, (_, index) =>
    index < lives
      ? svg`<ellipse class="petal" cx="60" cy="19" rx=${width} ry="15" transform="rotate(${(index * 360) / maxLives} 60 43)"></ellipse>`
      : svg`<ellipse class="petal fallen" cx=${22 + ((index * 47) % 78)} cy=${106 - (index % 2) * 2} rx="10" ry="3.5"></ellipse>`,
  );
  return svg`<path d=${GROUND}></path><path class="stem" d="M60 55v54m0-14q2-15 20-15-2 15-20 15"></path>
    <g class=${status === 'won' ? 'free' : ''}>${petals}<circle class="disc" cx="60" cy="43" r="13"></circle>
    <path class="fine face" d="M55 40v.5m10-.5v.5${status === 'lost' ? 'M55 50q5-5 10 0' : 'M55 46q5 6 10 0'}"></path></g>`;
}
