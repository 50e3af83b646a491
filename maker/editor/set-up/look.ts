// The scene and the colours.
import { HangmanGame, type GameState } from 'hangman-elements';
import 'hangman-elements/elements';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { PAPERS, type Game } from '../../game.js';
import { selectField, valueOf } from '../fields.js';
import { t } from '../text.js';

export type Apply = (fields: Partial<Game>) => void;

const SCENE_NAMES = {
  balloons: 'editSceneBalloons',
  snowman: 'editSceneSnowman',
  flower: 'editSceneFlower',
  rocket: 'editSceneRocket',
  gallows: 'editSceneGallows',
  none: 'editSceneNone',
} as const satisfies Record<Game['picture'], string>;

const PAPER_NAMES = {
  auto: 'editPaperAuto',
  white: 'editPaperWhite',
  cream: 'editPaperCream',
  sky: 'editPaperSky',
  night: 'editPaperNight',
  blackboard: 'editPaperBlackboard',
} as const;

const SWATCHES = [
  ['#5b5fe8', 'editIndigo'],
  ['#0b7c8c', 'editTeal'],
  ['#c2500a', 'editOrange'],
  ['#c92f7b', 'editPink'],
] as const;

const rounds = new Map<string, GameState>();

/** Made when first shown: in a browser that is too old, the script must still load to say so. */
function roundAfter(misses: string): GameState {
  const made = rounds.get(misses);
  if (made) return made;
  const round = new HangmanGame('a');
  for (const letter of misses) round.guess(letter);
  rounds.set(misses, round.state);
  return round.state;
}

/** The gallows starts empty, so its little picture shows a later step. */
const LATE_MISSES = 'bcdefg';

export function scenePicker(game: Game, apply: Apply): TemplateResult {
  const choice = (picture: Game['picture']): TemplateResult => {
    const name = t(SCENE_NAMES[picture]);
    const state = picture === 'gallows' ? roundAfter(LATE_MISSES) : roundAfter('');
    return html`<label title=${name}>
      <input type="radio" name="scene" value=${picture} aria-label=${name} .checked=${live(picture === game.picture)} @change=${(): void => apply({ picture })} />
      ${picture === 'none' ? '' : html`<hangman-health inert .picture=${picture} .state=${state}></hangman-health>`}
    </label>`;
  };
  return html`<fieldset class="wide">
    <legend>${t('editScene')}</legend>
    <div class="scenes">${(Object.keys(SCENE_NAMES) as Game['picture'][]).map(choice)}</div>
  </fieldset>`;
}

export function colourFields(game: Game, apply: Apply): TemplateResult {
  const papers = PAPERS.map((paper) => [paper, t(PAPER_NAMES[paper])] as const);
  return html`${selectField(t('editPaper'), papers, game.paper, (paper) => apply({ paper }))}
    <fieldset class="wide">
      <legend>${t('editColour')}</legend>
      <div class="swatches">
        ${SWATCHES.map(
          ([
            accent,
            name,
          ]) => html`<button type="button" aria-label=${t(name)} aria-pressed=${accent === game.accent ? 'true' : 'false'} @click=${(): void => apply({ accent })}>
            <svg viewBox="0 0 2 2" aria-hidden="true"><circle cx="1" cy="1" r="1" fill=${accent} /></svg>
          </button>`,
        )}
        <input type="color" aria-label=${t('editOtherColour')} title=${t('editOtherColour')} .value=${game.accent}
          @input=${(event: Event): void => apply({ accent: valueOf(event) })} />
      </div>
    </fieldset>`;
}
