// What a pupil sees, from a link, a file or a learning platform.
import type { HangmanGameElement } from '../../src/elements/index.js';
import type { Session } from '../../src/index.js';
import { DEFAULTS, type Game } from '../format/game.js';
import { UnpackError, type Problem } from '../format/unpack.js';
import { paint } from './colours.js';
import { configure } from './configure.js';

type Kind = 'link' | 'file';

function explain(problem: Problem, kind: Kind): [heading: string, advice: string] {
  const texts: Record<Problem, [string, string]> = {
    missing: [`This ${kind} holds no game`, `Part of it may have been lost on the way. Ask for the whole ${kind}.`],
    damaged: [`This ${kind} is damaged`, `It may have been cut off or changed on the way. Ask for the ${kind} again.`],
    'too-large': [`This ${kind} is too large`, 'It holds more than this page will open. Ask for the game as a file.'],
    newer: [`This ${kind} needs a newer player`, 'It was made with a later release. Reload, or ask for the game as a file.'],
    'old-browser': ['This browser is too old', `Update it, or open the ${kind} in another browser.`],
  };
  return texts[problem];
}

function show(...children: HTMLElement[]): void {
  document.querySelector('main')?.replaceChildren(...children);
}

export function showGame(game: Game, session?: Session): HangmanGameElement {
  const heading = document.createElement('h1');
  const element = document.createElement('hangman-game');
  configure(element, heading, game);
  element.keyScope = 'page';
  element.session = session;
  document.title = game.title;
  paint(document.documentElement, game);
  show(heading, element);
  return element;
}

export function showProblem(error: unknown, kind: Kind): void {
  const [title, advice] = explain(error instanceof UnpackError ? error.problem : 'damaged', kind);
  const alert = Object.assign(document.createElement('div'), { role: 'alert' });
  alert.append(
    Object.assign(document.createElement('h1'), { textContent: title }),
    Object.assign(document.createElement('p'), { textContent: advice }),
  );
  document.title = title;
  paint(document.documentElement, DEFAULTS);
  show(alert);
}
