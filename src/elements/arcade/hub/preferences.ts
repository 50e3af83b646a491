import type { MemoryController } from '../../shared/memory-controller.js';
import { Preferences, VALID_LANGUAGE, VALID_LIVES } from '../../shared/preferences.js';
import type { HangmanArcadeElement } from './arcade-element.js';

export type ArcadePreferences = Preferences<'lang' | 'lives' | 'picture' | 'keyboard' | 'playerId' | 'playerName'>;

export function arcadePreferences(host: HangmanArcadeElement, memory: MemoryController): ArcadePreferences {
  // A player belongs to one store, so another sheet signs them out.
  const sheet = (): string | undefined => host.sheet;
  return new Preferences(host, memory, {
    lang: [VALID_LANGUAGE, (): string => host.language.inherited],
    lives: [VALID_LIVES, (): number | string | undefined => host.lives],
    picture: [/^(gallows|flower|none)$/, (): string | undefined => host.picture],
    keyboard: [/^(alphabet|typing)$/, (): string | undefined => host.keyboard],
    playerId: [/./, sheet],
    playerName: [/./, sheet],
  });
}
