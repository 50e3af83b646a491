// A browser may erase a site's storage, unless it has promised not to.
let answer: Promise<boolean> | undefined;

/** Whether it has promised. It is asked once in a visit, since it may put the question to her. */
export function askToKeepStorage(): Promise<boolean> {
  answer ??= 'storage' in navigator ? navigator.storage.persist().catch(() => false) : Promise.resolve(false);
  return answer;
}
