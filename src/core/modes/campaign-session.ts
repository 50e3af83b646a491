// A campaign as it is told to a player: scenes between the levels, a clock that waits for them, and lines for the log.
import { checkWhole } from '../checks.js';
import type { GameState } from '../game/types.js';
import { hash, newId } from '../random.js';
import { isList } from '../scores/fields.js';
import { campaignResult, roundResult, type ResultOwner } from '../scores/results.js';
import type { Player, Result } from '../scores/types.js';
import { toWord, type Word } from '../word.js';
import type { CheckedCampaign } from './campaign-data.js';
import { campaignPolicy, checkPlayable, perkOf, planWords } from './campaign-policy.js';
import { Campaign } from './campaign.js';
import { checkEntrant, type Entrant } from './entrants.js';
import { LoggedSession, markOf, setupIn, type Setup, type Table } from './logged-session.js';
import type { SavedSession } from './saved-session.js';
import type { SessionState } from './session.js';

export interface CampaignTerms {
  readonly player: Entrant;
  readonly perk?: string;
}

export interface CampaignSetup extends Setup, CampaignTerms {
  /** One for each level. */
  readonly words: readonly Word[];
}

/** Of the rules alone, so that a story can be reworded under a run. */
function campaignMark(table: Table, { title, levels }: CheckedCampaign): string {
  const rules = [title, levels.map(({ letters, guesses }) => [letters, guesses])];
  return `${markOf(table)}|${hash(JSON.stringify(rules))}`;
}

export class CampaignSession extends LoggedSession<CampaignSetup> {
  readonly data: CheckedCampaign;
  #run?: Campaign;
  /** The round whose scene has been read. */
  #readId?: string;
  #showsEnding = false;

  private constructor(table: Table, data: CheckedCampaign, setup: CampaignSetup) {
    const policy = campaignPolicy(data, perkOf(data, setup.perk), setup.words);
    super(table, { ...policy, setup });
    this.data = data;
    this.subscribe(() => {
      this.#run ??= Campaign.of(this, policy, data, setup.player.name);
      this.#setClock();
    });
    this.watch((event) => {
      if (event.type === 'end') this.#logLevel(event.state, event.after);
    });
  }

  static async plan(table: Table, data: CheckedCampaign, terms: CampaignTerms, signal?: AbortSignal): Promise<CampaignSession> {
    const words = await planWords(table, data, perkOf(data, terms.perk), signal);
    return new CampaignSession(table, data, { version: 1, id: newId(), mark: campaignMark(table, data), ...terms, words });
  }

  /** Throws if the save is damaged, or of other words or levels. */
  static open(table: Table, data: CheckedCampaign, saved: SavedSession): CampaignSession {
    const { version, id, mark, player, perk, words } = setupIn(saved, campaignMark(table, data));
    const planned = isList(words) ? words.map((word) => toWord(word as Word)) : [];
    checkWhole('The number of words', planned.length, data.levels.length, data.levels.length);
    const session = new CampaignSession(table, data, {
      version,
      id,
      mark,
      player: checkEntrant(player),
      perk: perk as string | undefined,
      words: checkPlayable(planned, table),
    });
    session.resume(saved);
    session.#showsEnding = session.state.finished;
    return session;
  }

  /** Absent until the first level is dealt. */
  get run(): Campaign | undefined {
    return this.#run;
  }

  /** What is on show. Nothing is while a level is dealt. */
  get stage(): 'scene' | 'level' | 'ending' | undefined {
    const { game, label } = this;
    if (!game || !label) return undefined;
    if (this.#showsEnding) return 'ending';
    // The clock waits for a scene, so a level that has taken any time is past it, also after a reload.
    const isUnseen = game.state.status === 'playing' && game.state.guesses.length === label.opening && !game.save().elapsed;
    const hasScene = !!this.data.levels[this.state.number - 1]?.scene;
    return hasScene && isUnseen && label.id !== this.#readId ? 'scene' : 'level';
  }

  /** A player's run is not handed to a guest or to another player, nor a guest's to a player. */
  belongsTo(signedIn: Player | undefined): boolean {
    return this.setup.player.playerId === signedIn?.id;
  }

  /** Logs the run's start, and deals its first level. */
  async begin(): Promise<void> {
    this.#log('start', campaignResult('started', 0, this.#owner));
    await this.next();
  }

  /** Goes on: from a scene to its level, and from a level that is over to the next scene or the ending. */
  async proceed(): Promise<void> {
    this.#readId = this.label?.id;
    this.#showsEnding = this.state.finished;
    this.#setClock();
    await this.#run?.advance();
  }

  /** A run that is left has ended, also between its levels. */
  override quit(): void {
    super.quit();
    if (!this.state.finished) this.#log('end', campaignResult('lost', this.seconds, this.#owner));
  }

  get #owner(): ResultOwner {
    const { player, perk } = this.setup;
    return { mode: 'campaign', ...player, ...(perk && { perk }) };
  }

  #setClock(): void {
    this.hold(this.stage !== 'level' || this.game?.state.status !== 'playing');
  }

  #logLevel(round: GameState, { number, finished }: SessionState): void {
    this.#log(String(number), roundResult(round, this.#owner));
    if (finished) this.#log('end', campaignResult(round.status === 'won' ? 'won' : 'lost', this.seconds, this.#owner));
  }

  #log(step: string, result: Result): void {
    this.onResult?.({ ...result, id: `${this.setup.id}-${step}` });
  }
}
