import { property } from 'lit/decorators.js';
import type { Game } from '../game.js';
import { View } from '../view.js';
import type { Editing } from './editing.js';

/** A view inside the editor. */
export abstract class EditorView extends View {
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) editing!: Editing;
}
