// What the part of the address after `#` stands for.

export type Tab = 'edit' | 'results' | 'class' | 'race';

export type Route =
  | { readonly page: 'start' | 'new' | 'games' | 'challenge' | 'classes' }
  | { readonly page: 'game'; readonly id: string; readonly tab: Tab }
  /** A packed game or a hand-in. */
  | { readonly page: 'open' };

const PLAIN_PAGES = ['new', 'games', 'challenge', 'classes'] as const;
const GAME = /^#game\/([\w-]+)(?:\/(results|class|race))?$/;
const PACKED = /^#h?\d+(\.|$)/;

export function routeOf(hash: string): Route {
  const [, id, tab = 'edit'] = GAME.exec(hash) ?? [];
  if (id) return { page: 'game', id, tab: tab as Tab };
  if (PACKED.test(hash)) return { page: 'open' };
  return { page: PLAIN_PAGES.find((page) => hash === `#${page}`) ?? 'start' };
}

/** The class reads these tabs, so they name no word. */
export const isProjected = (tab: Tab): boolean => tab === 'class' || tab === 'race';

export function hashOf(id: string, tab: Tab = 'edit'): string {
  return tab === 'edit' ? `#game/${id}` : `#game/${id}/${tab}`;
}
