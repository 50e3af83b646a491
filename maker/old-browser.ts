/** No session can be made without this, and the game's tag says so by itself. */
export const isOldBrowser = (): boolean => !('Segmenter' in Intl);
