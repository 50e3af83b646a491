// Takes in whatever she brings: a link, a game's file or zip, hand-ins, or a backup.
import { UnpackError, type Problem } from '../format/unpack.js';
import type { Game } from '../game.js';
import { findHandIns, type HandIn } from '../homework/hand-in.js';
import { withoutImages } from '../outputs/link.js';
import { reopen } from '../outputs/reopen.js';
import { forPupils } from '../rules.js';
import { BACKUP_HEAD_BYTES, mergeBackup, readBackup, startsAsBackup } from './backup.js';
import { hashOf } from './route.js';
import type { Library } from './store.js';
import { t } from './text.js';
import { isSame } from './versions.js';

const MAX_FILE_BYTES = 200_000_000;
/** A saved chat is read for hand-ins; a film picked by mistake is not. */
const MAX_MESSAGES_BYTES = 5_000_000;

const PROBLEMS = {
  missing: 'openNotOurs',
  damaged: 'openDamaged',
  'too-large': 'openTooLarge',
  newer: 'openNewer',
  'old-browser': 'openOldBrowser',
} as const satisfies Record<Problem, string>;

export interface Outcome {
  /** Where to go next. */
  readonly hash?: string;
  /** A function, so that the message follows a change of language. Empty sentences are left out. */
  readonly message?: () => readonly string[];
  readonly isProblem?: boolean;
  /** What was brought, where a stored game with its id differs and was left alone. */
  readonly otherVersion?: Game;
}

const problem = (key: (typeof PROBLEMS)[Problem] | 'backupDamaged'): Outcome => ({ message: () => [t(key)], isProblem: true });

async function openBackup(library: Library, file: Blob): Promise<Outcome> {
  const backup = readBackup(await file.text());
  if (typeof backup === 'string') return problem(backup === 'newer' ? 'openNewer' : 'backupDamaged');
  const { games, handIns, keptBoth } = await mergeBackup(library, backup);
  return { hash: '#games', message: () => [t('backupLoaded', { games, handIns }), keptBoth ? t('backupKeptBoth') : ''] };
}

async function openHandIns(library: Library, handIns: readonly HandIn[], cutOff: number): Promise<Outcome> {
  const cutOffText = (): string => (cutOff ? t('handInsCutOff', { count: cutOff }) : '');
  const gameId = handIns.at(-1)?.gameId;
  if (!gameId) return { message: () => [cutOffText()], isProblem: true };
  const count = await library.addHandIns(handIns);
  const isMixed = handIns.some((handIn) => handIn.gameId !== gameId);
  return {
    hash: hashOf(gameId, 'results'),
    message: () => [
      count ? t('handInsAdded', { count }) : t('handInsKnown'),
      isMixed ? t('handInsOfOtherGames') : '',
      cutOffText(),
    ],
    isProblem: cutOff > 0,
  };
}

/** What a link or file would hold of a game. */
function handedOut(game: Game): Partial<Game> {
  return { ...forPupils(game), nextKey: undefined };
}

async function openGame(library: Library, brought: Game): Promise<Outcome> {
  // The editor has no setting for a challenge, so it would stay one for good.
  const game: Game = brought.purpose === 'challenge' ? { ...brought, purpose: 'play' } : brought;
  const stored = await library.game(game.id);
  const isOutputOf = (mine: Game): boolean => isSame(handedOut(mine), handedOut(game));
  if (stored && !isOutputOf(stored) && !isOutputOf(withoutImages(stored))) {
    return { hash: hashOf(game.id), message: () => [t('openDiffers')], otherVersion: game };
  }
  await library.add(game);
  const hasWaitingHandIns = !stored && (await library.handIns(game.id)).length > 0;
  return { hash: hashOf(game.id, hasWaitingHandIns ? 'results' : 'edit') };
}

export async function openBrought(library: Library, brought: string | Blob): Promise<Outcome> {
  const file = new Blob([brought]);
  if (file.size > MAX_FILE_BYTES) return problem('openTooLarge');
  if (startsAsBackup(await file.slice(0, BACKUP_HEAD_BYTES).text())) return openBackup(library, file);
  const { handIns, cutOff } = findHandIns(file.size > MAX_MESSAGES_BYTES ? '' : await file.text());
  // Hand-ins come first, since a heap of messages often quotes the game's own link.
  if (handIns.length) return openHandIns(library, handIns, cutOff);
  try {
    const game = await reopen(brought);
    if (game) return await openGame(library, game);
  } catch (error) {
    if (!(error instanceof UnpackError)) throw error;
    if (!cutOff) return problem(PROBLEMS[error.problem]);
  }
  return cutOff ? openHandIns(library, [], cutOff) : problem('openNotOurs');
}
