/** The part of SCORM 1.2's run-time API that is used. Some platforms answer with booleans or numbers, not the standard's text. */
export interface Api {
  LMSInitialize(empty: ''): string | boolean;
  LMSGetValue(name: string): string | number;
  LMSSetValue(name: string, value: string): string | boolean;
  LMSCommit(empty: ''): string | boolean;
  LMSFinish(empty: ''): string | boolean;
}

function apiAbove(frame: Window): Api | undefined {
  try {
    const { API } = frame as { API?: Partial<Api> };
    if (API?.LMSInitialize) return API as Api;
  } catch {
    // A frame from another site cannot be read, but one above it may be the platform's.
  }
  return frame.parent === frame ? undefined : apiAbove(frame.parent);
}

export function findApi(): Api | undefined {
  const opener = (window.opener ?? window.top?.opener) as Window | null | undefined;
  return apiAbove(window) ?? (opener && !opener.closed ? apiAbove(opener) : undefined);
}
