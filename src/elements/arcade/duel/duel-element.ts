import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Duel, sideOf, type DuelState } from '../../../core/modes/duel.js';
import { roundResult } from '../../../core/scores/results.js';
import { DIFFICULTIES } from '../../../core/words/difficulty.js';
import type { WordSource } from '../../../core/word.js';
import type { Player } from '../../../scores.js';
import { asNumber } from '../../shared/attribute-values.js';
import { primaryButton, select } from '../../shared/controls.js';
import { numeric } from '../../shared/word-attributes.js';
import { arcadeStyles } from '../shared/arcade.styles.js';
import { fault, field, nameIn } from '../shared/fields.js';
import { ModeElement } from '../shared/mode-element.js';
import { duelStyles } from './duel.styles.js';
import { OpponentController } from './opponent-controller.js';

const SIDES = [0, 1] as const;

/**
 * Two players take turns on one word, each with their own lives. With a `dictionary`, the second can be the computer.
 *
 * @tag hangman-duel
 * @fires hangman-result - A line was added to the log, one for each player. `detail.result`.
 * @fires hangman-quit - The players chose to stop.
 * @fires hangman-error - No duel could start. `detail.error`.
 * @csspart side - A player's name and lives.
 * @csspart turn - The side whose turn it is, or which has won.
 */
export class HangmanDuelElement extends ModeElement {
  static override styles: CSSResultGroup = [arcadeStyles, duelStyles];

  /** The names to offer, as `Ada, Ben`. The property also takes an array of names and signed-up players. */
  @property() players?: string | readonly (string | Player)[];

  /** Each player's: a whole number from 1 to 50. Default 7. */
  @property(numeric) lives?: number | string;

  readonly #opponent: OpponentController = new OpponentController(this, () => this.#duel);
  #duel?: Duel;
  #names?: readonly string[];
  #first: 0 | 1 = 0;
  #isSettingUp = true;
  #wrongName = -1;

  /** The duel in play, if there is one. */
  get duel(): Duel | undefined {
    return this.#duel;
  }

  /** @internal */
  get isInPlay(): boolean {
    return this.#duel?.state.round.status === 'playing';
  }

  /** @internal */
  reset(): void {
    this.starter.cancel();
    [this.#duel, this.#isSettingUp] = [undefined, true];
    this.requestUpdate();
  }

  /** @internal */
  protected renderScreen(): unknown {
    return this.withWords((source) => (this.#isSettingUp ? this.#renderSetUp(source) : this.#renderDuel(source)));
  }

  get #offered(): Partial<Player>[] {
    const players = typeof this.players === 'string' ? this.players.split(',') : (this.players ?? []);
    return players.map((player) => (typeof player === 'string' ? { name: player.trim() } : player));
  }

  #renderSetUp(source: WordSource): TemplateResult {
    const { t } = this.language;
    const offersComputer = this.computer.suits(this.keyOptions.locale);
    const strength = offersComputer ? this.#opponent.strength : undefined;
    const opponents = [
      ['', t('person')] as const,
      ...DIFFICULTIES.map((name) => [name, `${t('computer')}: ${t(name)}`] as const),
    ];
    const chooseOpponent = (choice: string): void => {
      this.#opponent.strength = DIFFICULTIES.find((name) => name === choice);
      this.#names = this.#names?.slice(0, 1);
      this.requestUpdate();
    };
    const submit = (): void => {
      this.#opponent.strength = strength;
      const names = SIDES.map((side) =>
        nameIn(this.renderRoot, `name${side}`, side && strength ? t('computer') : t('player', { number: side + 1 })),
      );
      this.#wrongName = names.indexOf(undefined);
      this.requestUpdate();
      if (this.#wrongName >= 0) return;
      this.#names = names.map(String);
      this.#start(source, 0);
    };
    const fields = SIDES.slice(0, strength ? 1 : 2).map((side) => {
      const value = this.#names?.[side] ?? this.#offered[side]?.name;
      return field(
        { name: `name${side}`, label: t('player', { number: side + 1 }), value, isWrong: side === this.#wrongName },
        submit,
      );
    });
    return html`<div class="panel">
      <h2 tabindex="-1" data-focus>${t('duel')}</h2>
      <p class="centred">${t('duelAbout')}</p>
      ${offersComputer ? select(t('opponent'), opponents, strength ?? '', chooseOpponent) : nothing}
      <div class="fields">${fields}</div>
      ${fault(this.#wrongName >= 0 && t('badName'))} ${primaryButton(t('begin'), submit, 'start')}
    </div>`;
  }

  #renderDuel(source: WordSource): TemplateResult {
    const { t } = this.language;
    const state = this.#duel?.state;
    const active = state?.winner ?? state?.turn;
    const { isToMove } = this.#opponent;
    const key = isToMove ? 'thinking' : state?.winner === undefined ? 'turn' : 'winner';
    const call = state && active !== undefined ? t(key, { name: state.players[active].name }) : '';
    const sides = SIDES.map(
      (side) => html`<div part="side ${side === active ? 'turn' : ''}">
        <p class="name">${side === active ? call : html`<bdi>${this.#names?.[side]}</bdi>`}</p>
        <hangman-health picture="none" .state=${state && sideOf(state, side)}></hangman-health>
      </div>`,
    );
    const ending = html`<span slot="heading">${call}</span><span slot="again">${t('rematch')}</span>`;
    return html`<div class="sides">${sides}</div>
      ${this.board({
        state: state?.round ?? null,
        playable: isToMove ? undefined : this.#duel,
        onAgain: (): void => this.#start(source, this.#first ? 0 : 1),
        onQuit: (): void => this.reset(),
        content: state?.winner === undefined ? nothing : ending,
      })}
      <p class="spoken" role="status">${call}</p>
      ${this.log.render(t)}`;
  }

  #start(source: WordSource, first: 0 | 1): void {
    [this.#duel, this.#first, this.#isSettingUp] = [undefined, first, false];
    this.log.clear();
    this.starter.run(async (signal) => {
      const word = await source.next({}, signal);
      if (this.#opponent.strength) this.#opponent.solver = await this.computer.solver();
      signal.throwIfAborted();
      this.#duel = new Duel(word, { ...this.keyOptions, players: this.#names ?? [], lives: asNumber(this.lives), first });
      this.#duel.subscribe((state) => this.#follow(state));
    });
  }

  #follow(state: DuelState): void {
    this.requestUpdate();
    if (state.winner === undefined) return;
    for (const side of SIDES.slice(0, this.#opponent.strength ? 1 : 2)) {
      const [{ name }, offered] = [state.players[side], this.#offered[side]];
      void this.log.add(
        roundResult(sideOf(state, side), {
          mode: 'duel',
          name,
          ...(offered?.id && offered.name === name && { playerId: offered.id }),
        }),
      );
    }
  }
}
