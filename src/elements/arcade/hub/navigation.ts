import type { ReactiveElement } from 'lit';
import type { Session } from '../../../core/modes/session.js';
import type { Answers } from '../../shared/leave-question.js';
import type { ArcadeTranslate } from '../text/types.js';

export type ScreenName =
  'menu' | 'signUp' | 'signIn' | 'play' | 'round' | 'duel' | 'campaign' | 'reader' | 'scores' | 'myPage' | 'help' | 'settings';

export type Go = (screen: ScreenName) => void;

/** What goes on behind a screen, and ends when the player leaves it. */
export interface Activity {
  /** If leaving would cost anything, the player is asked first, and the clock stands still meanwhile. */
  readonly session?: Session;
  /** What leaving would cost, where the session cannot say. */
  readonly atStake?: 'series' | 'round';
  /** False if the screen has something to say first, which it then shows. */
  mayLeave?(): boolean;
  leave(): void;
}

/** A row of the arcade's table of screens. */
export interface Screen {
  readonly render: (t: ArcadeTranslate) => unknown;
  readonly activity?: () => Activity | null;
}

/** Which screen is on show, and the one rule for leaving it. */
export class Navigation {
  screen: ScreenName = 'menu';
  /** Set while the player is asked whether to leave. */
  question?: Answers & { readonly stake: 'series' | 'round' };
  readonly #host: ReactiveElement;
  readonly #activityOf: (screen: ScreenName) => Activity | null | undefined;
  readonly #onMove: (from: ScreenName, to: ScreenName) => void;
  #hasMoved = false;

  constructor(
    host: ReactiveElement,
    activityOf: (screen: ScreenName) => Activity | null | undefined,
    onMove: (from: ScreenName, to: ScreenName) => void,
  ) {
    this.#host = host;
    this.#activityOf = activityOf;
    this.#onMove = onMove;
  }

  /** Opens a screen in the menu's place, unless the player has gone anywhere yet. */
  reopen(screen: ScreenName | undefined): void {
    if (screen && this.screen === 'menu' && !this.#hasMoved) this.screen = screen;
  }

  readonly go: Go = (screen: ScreenName): void => {
    this.question?.stay();
    this.#activityOf(this.screen)?.leave();
    this.#onMove(this.screen, screen);
    this.screen = screen;
    this.#hasMoved = true;
    this.#host.requestUpdate();
  };

  /** Asks first, if anything is at stake. */
  readonly toMenu = (): void => {
    const activity = this.#activityOf(this.screen);
    if (this.question || activity?.mayLeave?.() === false) return;
    const stake = (activity && 'atStake' in activity ? activity : activity?.session)?.atStake;
    if (stake) this.#ask(stake, activity?.session);
    else this.go('menu');
  };

  #ask(stake: 'series' | 'round', session: Session | undefined): void {
    const unpause = session?.pause();
    const stay = (): void => {
      unpause?.();
      this.question = undefined;
      this.#host.requestUpdate();
    };
    this.question = { stake, stay, leave: (): void => this.go('menu') };
    this.#host.requestUpdate();
  }
}
