// A campaign as it is told to a player: scenes between the levels, a clock that waits for them, and lines for the log.
import { checkWhole, invalidOption } from '../checks.js';
import type { GameState } from '../game/types.js';
import { hash } from '../random.js';
import { isList } from '../scores/fields.js';
import { campaignResult, roundResult, type ResultOwner } from '../scores/results.js';
import { wholeSeconds } from '../scores/score.js';
import type { Player, Result } from '../scores/types.js';
import { isSameList } from '../storage/edited-list.js';
import { toWord, type Word } from '../word.js';
import type { CheckedCampaign } from './campaign-data.js';
import { campaignMode, checkPlayable, perkOf, planWords } from './campaign-mode.js';
import { Campaign } from './campaign.js';
import { checkEntrant, type Entrant } from './entrants.js';
import { markOf, newSetup, resumed, setupIn, type Match, type PlayOptions, type Setup } from './mode-setup.js';
import type { SavedSession } from './saved-session.js';
import { Session, type SessionState } from './session.js';

export interface CampaignTerms {
  readonly player: Entrant;
  readonly perk?: string;
}

export interface CampaignSetup extends Setup, CampaignTerms {
  /** One for each level. */
  readonly words: readonly Word[];
}

/** Of the rules alone, so that a story can be reworded under a run. */
function campaignMark(options: PlayOptions, { title, levels }: CheckedCampaign): string {
  const rules = [title, levels.map(({ letters, guesses }) => [letters, guesses])];
  return `${markOf(options)}|${hash(JSON.stringify(rules))}`;
}

export class CampaignRun implements Match {
  readonly session: Session;
  readonly setup: CampaignSetup;
  onResult?: (result: Result) => void;
  readonly data: CheckedCampaign;
  #run?: Campaign;
  /** The round whose scene has been read. */
  #readId?: string;
  #showsEnding = false;
  #endPause?: () => void;

  private constructor({ source, ...options }: PlayOptions, data: CheckedCampaign, setup: CampaignSetup, stored: unknown = setup) {
    const mode = { ...campaignMode(data, perkOf(data, setup.perk), setup.words), setup: stored };
    const { locale = source.locale, alphabet = source.alphabet } = options;
    // Its words are planned, so an edit of the list changes none of them.
    this.session = new Session(setup.words, { ...options, locale, alphabet, mode, owner: setup.player.playerId });
    this.setup = setup;
    this.data = data;
    this.session.subscribe(() => {
      this.#run ??= Campaign.of(this.session, mode, data, setup.player.name);
      this.#setClock();
    });
    this.session.watch((event) => {
      if (event.type === 'end') this.#logLevel(event.state, event.after);
    });
  }

  static async plan(
    options: PlayOptions,
    data: CheckedCampaign,
    terms: CampaignTerms,
    signal?: AbortSignal,
  ): Promise<CampaignRun> {
    const words = await planWords(options, data, perkOf(data, terms.perk), signal);
    return new CampaignRun(options, data, { ...newSetup(campaignMark(options, data)), ...terms, words });
  }

  /** Throws if the save is damaged, or of other words or levels. */
  static open(options: PlayOptions, data: CheckedCampaign, saved: SavedSession): CampaignRun {
    const { version, id, mark, player, perk, words } = setupIn(saved, campaignMark(options, data));
    const planned = isList(words) ? words.map((word) => toWord(word as Word)) : [];
    checkWhole('The number of words', planned.length, data.levels.length, data.levels.length);
    if (mark !== campaignMark(options, data) && !isSameList(planned, options.source))
      throw invalidOption('mark', mark, 'of this list');
    const terms = { player: checkEntrant(player), perk: perk as string | undefined, words: checkPlayable(planned, options) };
    const run = resumed(new CampaignRun(options, data, { version, id, mark, ...terms }, saved.setup), saved);
    run.#showsEnding = run.session.state.finished;
    return run;
  }

  /** Absent until the first level is dealt. */
  get run(): Campaign | undefined {
    return this.#run;
  }

  /** What is on show. Nothing is while a level is dealt. */
  get stage(): 'scene' | 'level' | 'ending' | undefined {
    const { game, label } = this.session;
    if (!game || !label) return undefined;
    if (this.#showsEnding) return 'ending';
    // The clock waits for a scene, so a level that has taken any time is past it, also after a reload.
    const isUnseen = game.state.status === 'playing' && game.state.guesses.length === label.opening && !game.save().elapsed;
    const hasScene = !!this.data.levels[this.session.state.number - 1]?.scene;
    return hasScene && isUnseen && label.id !== this.#readId ? 'scene' : 'level';
  }

  /** A player's run is not handed to a guest or to another player, nor a guest's to a player. */
  belongsTo(signedIn: Player | undefined): boolean {
    return this.setup.player.playerId === signedIn?.id;
  }

  /** Logs the run's start, and deals its first level. */
  async begin(): Promise<void> {
    this.#log('start', campaignResult('started', 0, this.#owner));
    await this.session.next();
  }

  /** Goes on: from a scene to its level, and from a level that is over to the next scene or the ending. */
  async proceed(): Promise<void> {
    this.#readId = this.session.label?.id;
    this.#showsEnding = this.session.state.finished;
    this.#setClock();
    await this.#run?.advance();
  }

  /** A run that is left has ended, also between its levels. */
  quit(): void {
    this.session.leave();
    if (!this.session.state.finished) this.#log('end', campaignResult('lost', this.#seconds, this.#owner));
  }

  get #seconds(): number {
    return wholeSeconds(this.session.elapsed / 1000);
  }

  get #owner(): ResultOwner {
    const { player, perk } = this.setup;
    return { mode: 'campaign', ...player, ...(perk && { perk }) };
  }

  #setClock(): void {
    if (this.stage !== 'level' || this.session.game?.state.status !== 'playing') this.#endPause ??= this.session.pause();
    else {
      this.#endPause?.();
      this.#endPause = undefined;
    }
  }

  #logLevel(round: GameState, { number, finished }: SessionState): void {
    this.#log(String(number), roundResult(round, this.#owner));
    if (finished) this.#log('end', campaignResult(round.status === 'won' ? 'won' : 'lost', this.#seconds, this.#owner));
  }

  #log(step: string, result: Result): void {
    this.onResult?.({ ...result, id: `${this.setup.id}-${step}` });
  }
}
