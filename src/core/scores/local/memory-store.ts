import { checkResult } from '../check-result.js';
import { isNameless } from '../guests.js';
import { checkEmail, checkName, emailTaken, unknownEmail } from '../players.js';
import { newId } from '../../random.js';
import { roundsOf, statsOf } from '../stats.js';
import { tableOf } from '../tables.js';
import type { Player, PlayerStats, Result, TableKind, TableRow } from '../types.js';
import { additionsFrom, namedBy, readBackup, writeBackup } from './backup.js';
import { writeCsv } from './csv.js';
import type { Account, LocalStore } from './types.js';

/** Runs at once, but turns a throw into a rejection. */
function promised<Value>(work: () => Value): Promise<Value> {
  return new Promise((resolve) => resolve(work()));
}

/** Keeps scores until the page closes. */
export class MemoryStore implements LocalStore {
  /** Stops Vue from wrapping the store in a proxy, which would break its private fields. */
  readonly [Symbol.toStringTag]: string = 'MemoryStore';
  readonly #accounts = new Map<string, Account>();
  readonly #results = new Map<string, Result>();

  signUp(name: string, email: string): Promise<Player> {
    return promised(() => {
      const account = { id: newId(), name: checkName(name), email: checkEmail(email) };
      if (this.#accounts.has(account.email)) throw emailTaken();
      this.#accounts.set(account.email, account);
      return { id: account.id, name: account.name };
    });
  }

  signIn(email: string): Promise<Player> {
    return promised(() => {
      const account = this.#accounts.get(checkEmail(email));
      if (!account) throw unknownEmail();
      return { id: account.id, name: account.name };
    });
  }

  add(result: Result): Promise<'saved'> {
    return promised(() => {
      const checked = checkResult(result);
      if (!this.#results.has(checked.id)) this.#results.set(checked.id, checked);
      return 'saved';
    });
  }

  nameGuest(id: string, name: string): Promise<'saved'> {
    return promised(() => {
      const checked = checkName(name);
      const result = this.#results.get(id);
      if (result && isNameless(result)) this.#results.set(id, { ...result, name: checked });
      return 'saved';
    });
  }

  table(kind: TableKind, length: number): Promise<TableRow[]> {
    return promised(() => tableOf(this.#results.values(), kind, length));
  }

  stats(playerId: string): Promise<PlayerStats> {
    return promised(() => statsOf(roundsOf(this.#results.values(), playerId)));
  }

  exportJson(): Promise<string> {
    return promised(() => writeBackup({ players: [...this.#accounts.values()], results: [...this.#results.values()] }));
  }

  importJson(text: string): Promise<{ players: number; results: number }> {
    return promised(() => {
      const backup = readBackup(text);
      const stored = [...this.#results.values()];
      const { players, results } = additionsFrom(backup, this.#accounts.values(), stored);
      for (const player of players) this.#accounts.set(player.email, player);
      for (const result of [...namedBy(backup, stored), ...results]) this.#results.set(result.id, result);
      return { players: players.length, results: results.length };
    });
  }

  exportCsv(locale?: string): Promise<string> {
    return promised(() => writeCsv(this.#results.values(), locale));
  }
}
