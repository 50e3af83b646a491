// Each player's play is stored apart. Version 1 named no owner, so its save goes to the first player who opens it.
import type { SavedSession } from '../../../core/modes/saved-session.js';
import { ownersKey } from '../../../core/storage/autosave.js';
import type { Memory } from '../../memory/memory.js';

export function ownSession({ data: { sessions } }: Memory, key: string, owner: string | undefined): SavedSession | undefined {
  return sessions[ownersKey(key, owner)] ?? (sessions[key]?.version === 1 ? sessions[key] : undefined);
}

/** Moves a save of version 1 to where `autosave` looks for this owner's. */
export function claimSession(memory: Memory, key: string, owner: string | undefined): void {
  if (owner === undefined || memory.data.sessions[key]?.version !== 1) return;
  memory.update(({ sessions }) => {
    const { [key]: saved, ...others } = sessions;
    return saved ? { sessions: { [ownersKey(key, owner)]: { ...saved, options: { ...saved.options, owner } }, ...others } } : {};
  });
}
