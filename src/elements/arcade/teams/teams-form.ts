import { html, type LitElement, type TemplateResult } from 'lit';
import { isSameName } from '../../../core/names.js';
import type { TeamTerms } from '../../../core/modes/team-game.js';
import { allowedTotals, fairTotal, FINISH_BONUS, MAX_TEAMS, MIN_TEAMS } from '../../../core/modes/teams.js';
import { primaryButton } from '../../shared/controls.js';
import { select } from '../../shared/form-controls.js';
import { duration } from '../../text/duration.js';
import { fault, field, nameIn } from '../shared/fields.js';
import type { ArcadeTranslate } from '../text/types.js';
import { coloursOf } from './colours.js';

const CLOCKS = [30, 60, 90, 120, 180, 300];

/** What the page suggests. */
export interface TeamsOffer {
  readonly names: readonly string[];
  readonly words: number;
  readonly available: number;
  readonly timeLimit?: number;
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index);

function numberChoice(
  label: string,
  numbers: readonly number[],
  current: number,
  choose: (number: number) => void,
  describe: (number: number) => string = String,
): TemplateResult {
  const sorted = [...new Set([...numbers, current])].sort((one, other) => one - other);
  const options = sorted.map((number) => [String(number), describe(number)] as const);
  return select(label, options, String(current), (choice) => choose(Number(choice)));
}

/** Asks who plays, and for how long. */
export class TeamsForm {
  readonly #host: LitElement;
  readonly #start: (terms: TeamTerms) => void;
  #names?: readonly string[];
  /** A clock of 0 is none. */
  #chosen: { readonly count?: number; readonly words?: number; readonly clock?: number } = {};
  #fault?: { readonly team: number; readonly message: 'badName' | 'sameTeam' };

  constructor(host: LitElement, start: (terms: TeamTerms) => void) {
    this.#host = host;
    this.#start = start;
  }

  /** Offers the same game next time. */
  remember({ teams, words, timeLimit = 0 }: TeamTerms): void {
    this.#names = teams;
    this.#chosen = { count: teams.length, words, clock: timeLimit };
  }

  render(offer: TeamsOffer, t: ArcadeTranslate): TemplateResult {
    const { count = Math.max(offer.names.length, MIN_TEAMS), clock = offer.timeLimit ?? 0 } = this.#chosen;
    const words = Math.min(this.#chosen.words ?? fairTotal(count, Math.max(offer.words, count)), offer.available);
    const given = range(0, count - 1).map((team) => (this.#names ?? offer.names)[team] ?? '');
    const colours = coloursOf(given, t);
    const defaults = colours.map((colour) => t(colour));
    const submit = (): void => this.#submit(defaults, { words, timeLimit: clock || undefined });
    const fields = given.map((name, team) => {
      const label = t('teamName', { number: team + 1 });
      const input = field(
        { name: `team${team}`, label, value: name || defaults[team], isWrong: team === this.#fault?.team },
        submit,
      );
      return html`<div class="name-field ${colours[team]}">${input}</div>`;
    });
    const totals = allowedTotals(count, offer.available);
    const describeClock = (seconds: number): string => (seconds ? duration(seconds) : t('noClock'));
    return html`<div class="panel wide">
      <h2 tabindex="-1" data-focus>${t('teamGame')}</h2>
      <p class="centred">${t('teamRules', { bonus: FINISH_BONUS })}</p>
      <div class="fields">
        ${numberChoice(t('teamCount'), range(MIN_TEAMS, MAX_TEAMS), count, (count) => this.#choose({ count, words: undefined }))}
        ${numberChoice(t('teamWords'), totals, words, (words) => this.#choose({ words }))}
        ${numberChoice(t('teamClock'), [0, ...CLOCKS, offer.timeLimit ?? 0], clock, (clock) => this.#choose({ clock }), describeClock)}
      </div>
      <div class="fields names">${fields}</div>
      ${fault(this.#fault && t(this.#fault.message))} ${primaryButton(t('begin'), submit, 'start')}
    </div>`;
  }

  #choose(change: Readonly<Partial<Record<'count' | 'words' | 'clock', number>>>): void {
    this.#chosen = { ...this.#chosen, ...change };
    this.#fault = undefined;
    this.#host.requestUpdate();
  }

  #submit(defaults: readonly string[], terms: Omit<TeamTerms, 'teams'>): void {
    const teams = defaults.map((fallback, team) => nameIn(this.#host.renderRoot, `team${team}`, fallback) ?? '');
    const refused = teams.indexOf('');
    const repeated = teams.findIndex((name, team) => teams.slice(0, team).some((other) => isSameName(name, other)));
    this.#fault = undefined;
    this.#host.requestUpdate();
    if (refused >= 0) this.#fault = { team: refused, message: 'badName' };
    else if (repeated >= 0) this.#fault = { team: repeated, message: 'sameTeam' };
    else this.#start({ ...terms, teams });
  }
}
