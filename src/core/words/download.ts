import { HangmanError } from '../errors.js';
import { checkSize } from './size-limit.js';

export interface LoadProgress {
  /** Bytes so far. */
  readonly loaded: number;
  /** Absent where the server does not say, or compresses the file. */
  readonly total?: number;
}

export interface DownloadOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: LoadProgress) => void;
  /** The largest file that is read. Default 128 MiB. */
  readonly maxBytes?: number;
}

interface Download {
  readonly bytes: ArrayBuffer;
  /** Absolute, and after any redirect. */
  readonly url: string;
}

/** Fetches a list, and stops as soon as it passes the limit. */
export async function downloadFile(url: string, { signal, onProgress, maxBytes }: DownloadOptions): Promise<Download> {
  const unreachable = (cause: unknown): never => {
    signal?.throwIfAborted();
    const advice = /^https?:/i.test(url)
      ? 'Check the connection, and that its server allows this page (CORS).'
      : 'Check the connection. For a file on disk, pass its bytes to WordList.parse.';
    throw new HangmanError('load-failed', `${url} could not be reached. ${advice}`, { reason: 'network', subject: url, cause });
  };
  const response = await fetch(url, { signal }).catch(unreachable);
  const reader = response.body?.getReader();
  try {
    if (!response.ok) {
      const subject = `${url} (HTTP ${response.status})`;
      throw new HangmanError('load-failed', `${subject} could not be loaded. Check its name and folder.`, {
        reason: 'status',
        subject,
      });
    }
    const length = Number(response.headers.get('content-length'));
    checkSize(length, maxBytes);
    const exact = !response.headers.has('content-encoding');
    const chunks: BlobPart[] = [];
    let loaded = 0;
    for (let chunk; (chunk = (await reader?.read().catch(unreachable))?.value);) {
      chunks.push(chunk);
      checkSize((loaded += chunk.length), maxBytes);
      onProgress?.(exact && loaded <= length ? { loaded, total: length } : { loaded });
    }
    return { bytes: await new Blob(chunks).arrayBuffer(), url: response.url || url };
  } finally {
    // Ends a refused download. It rejects if the stream has failed, which is reported above.
    reader?.cancel().catch(() => undefined);
  }
}

export const download = async (url: string, options: DownloadOptions): Promise<ArrayBuffer> =>
  (await downloadFile(url, options)).bytes;
