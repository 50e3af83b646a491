import { createContext } from '@lit/context';
import type { LitElement } from 'lit';
import type { GameState } from '../../core/game/types.js';
import type { Picture } from '../health/scenes/names.js';

export type { Picture };

export type KeyboardLayout = 'alphabet' | 'typing';

/** What a `<hangman-game>` hands down to the panels inside it. */
export interface Board {
  readonly state?: GameState;
  /** Stands in while there is no round, so that the panels keep their size. */
  readonly placeholder: GameState;
  readonly locale: string;
  readonly picture?: Picture;
  readonly keyboard?: KeyboardLayout;
  /** Whether the keys show small letters, as the list's words do. */
  readonly isLowerCase?: boolean;
  /** Tells the game about a panel, and returns the way to leave. */
  readonly join: (panel: LitElement) => () => void;
}

export const boardContext = createContext<Board>('hangman-board');
