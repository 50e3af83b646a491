import { PICTURES } from '../../health/scenes/names.js';
import type { Memory } from '../../memory/memory.js';
import { Preferences, VALID_LANGUAGE, VALID_LIVES } from '../../memory/preferences.js';
import type { ModeAttributes } from '../shared/mode-attributes.js';

export type ArcadePreferences = Preferences<
  | 'lang'
  | 'lives'
  | 'picture'
  | 'keyboard'
  | 'timeLimit'
  | 'playerId'
  | 'playerName'
  | 'heldWin'
  | 'heldName'
  | 'reading'
  | 'openMode'
>;

type Host = ModeAttributes & { readonly lives?: number | string; readonly language: { readonly inherited: string } };

export function arcadePreferences(host: Host, memory: Memory): ArcadePreferences {
  // A player belongs to one store, so another sheet signs them out.
  const sheet = (): string | undefined => host.sheet;
  return new Preferences(host, memory, {
    lang: [VALID_LANGUAGE, (): string => host.language.inherited],
    lives: [VALID_LIVES, (): number | string | undefined => host.lives],
    picture: [new RegExp(`^(${PICTURES.join('|')})$`), (): string | undefined => host.picture],
    keyboard: [/^(alphabet|typing)$/, (): string | undefined => host.keyboard],
    timeLimit: [/^off$/, (): number | string | undefined => host.timeLimit],
    playerId: [/./, sheet],
    playerName: [/./, sheet],
    heldWin: [/./, sheet],
    heldName: [/./, sheet],
    reading: [/./, sheet],
    openMode: [/./, sheet],
  });
}
