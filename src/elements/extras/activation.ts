/** Whether the page has had no tap or key yet. Until then, a browser may refuse to make a sound. */
export const isUntouched = (): boolean => (navigator as Partial<Navigator>).userActivation?.hasBeenActive === false;
