// Takes in whatever she brings: a link, a game's file or zip, hand-ins, or a backup.
import { UnpackError, type Problem } from '../format/unpack.js';
import type { Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import { linkTo } from '../outputs/link.js';
import { reopen } from '../outputs/reopen.js';
import { BACKUP_HEAD_BYTES, mergeBackup, mergeInto, readBackup, startsAsBackup } from './backup.js';
import { handInsInFile } from './chat-file.js';
import { nextKeyApartFrom } from './merge/keys.js';
import { linkVersion } from './merge/link-version.js';
import { isSameContent, mergeLists } from './merge/merge-lists.js';
import { hashOf } from './route.js';
import { assignmentIn } from './saved-lists.js';
import type { Contents, Library } from './store.js';
import type { SavedList } from './tables.js';
import { t } from './text.js';

const MAX_FILE_BYTES = 200_000_000;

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
  /** Merges that version into the stored game. Missing where it has nothing that the game has not had. */
  readonly update?: () => Promise<Outcome>;
  /** The address at which a game that was not opened can be played. */
  readonly playLink?: string;
  /** From 0 to 1, while the work goes on. */
  readonly progress?: number;
}

const problem = (key: (typeof PROBLEMS)[Problem] | 'backupDamaged'): Outcome => ({ message: () => [t(key)], isProblem: true });

type OnProgress = (notice: Outcome) => void;

async function openBackup(library: Library, file: Blob, onProgress?: OnProgress): Promise<Outcome> {
  const show = (progress: number): void => onProgress?.({ message: () => [t('backupLoading')], progress });
  show(0);
  const backup = readBackup(await file.text());
  if (typeof backup === 'string') return problem(backup === 'newer' ? 'openNewer' : 'backupDamaged');
  const { games, handIns, updated, keptBoth } = await mergeBackup(library, backup, show);
  const { hasHistory } = backup;
  return {
    hash: '#games',
    message: () => [
      t('backupLoaded', { games, handIns }),
      updated ? t('backupUpdated', { lists: updated }) : '',
      keptBoth ? t('backupKeptBoth') : '',
      keptBoth && !hasHistory ? t('backupNoHistory') : '',
    ],
  };
}

async function openHandIns(library: Library, handIns: readonly HandIn[], cutOff: number): Promise<Outcome> {
  const cutOffText = (): string => (cutOff ? t('handInsCutOff', { count: cutOff }) : '');
  const gameId = handIns.at(-1)?.gameId;
  if (!gameId) return { message: () => [cutOffText()], isProblem: true };
  const count = await library.addHandIns(handIns);
  // It is kept all the same, since the teacher may be on a new device.
  const isPupils = !cutOff && new Set(handIns.map(({ id }) => id)).size === 1 && !(await library.listWith(gameId));
  if (isPupils) return { hash: hashOf(gameId, 'results'), message: () => [t('handInForTeacher')] };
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

/** A game without what only its handing out added. The editor has no setting for a challenge, so it would stay one for good. */
function forEditing(brought: Game): Game {
  const game: Game = { ...brought, purpose: brought.purpose === 'challenge' ? 'play' : brought.purpose };
  for (const field of ['isLocked', 'pupils']) Reflect.deleteProperty(game, field);
  return game;
}

async function updateFrom(library: Library, game: Game): Promise<Outcome> {
  const theirsFor = ({ lists }: Contents): Contents => ({
    lists: lists.filter(({ list }) => assignmentIn(list, game.id)).map((saved) => linkVersion(saved, game, Date.now())),
    classes: [],
    handIns: [],
  });
  const { keptBoth } = await mergeInto(library, theirsFor);
  return { hash: hashOf(game.id), message: () => [t('openUpdated'), keptBoth ? t('backupKeptBoth') : ''] };
}

/** She is asked, since a link does not say who made it, or when. */
function openOtherVersion(library: Library, saved: SavedList, game: Game): Outcome {
  const theirs = linkVersion(saved, game, Date.now());
  const hash = hashOf(game.id);
  if (isSameContent(theirs.list, saved.list)) return { hash };
  const { isChanged, copy } = mergeLists(saved, theirs, () => true);
  const update = isChanged || copy ? (): Promise<Outcome> => updateFrom(library, game) : undefined;
  return { hash, message: () => [t('openDiffers')], otherVersion: game, update };
}

async function openGame(library: Library, brought: Game): Promise<Outcome> {
  const game = forEditing(brought);
  const saved = (await library.savedLists()).find(({ list }) => assignmentIn(list, game.id));
  if (saved) return openOtherVersion(library, saved, game);
  if (brought.isLocked) return { message: () => [t('openLocked')], playLink: linkTo(brought) };
  await library.add({ ...game, nextKey: nextKeyApartFrom(game.nextKey) });
  const hasWaitingHandIns = (await library.handIns(game.id)).length > 0;
  return { hash: hashOf(game.id, hasWaitingHandIns ? 'results' : 'edit') };
}

export async function openBrought(library: Library, brought: string | Blob, onProgress?: OnProgress): Promise<Outcome> {
  const file = new Blob([brought]);
  if (file.size > MAX_FILE_BYTES) return problem('openTooLarge');
  if (startsAsBackup(await file.slice(0, BACKUP_HEAD_BYTES).text())) return openBackup(library, file, onProgress);
  const { handIns, cutOff } = await handInsInFile(file);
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
