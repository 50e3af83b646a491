export type CameraProblem = 'scanInsecure' | 'scanNoCamera' | 'scanDenied' | 'scanCameraFailed';

/** A phone's rear camera, with enough detail for the code of a long hand-in. Any other camera does too. */
const WISHES: MediaTrackConstraints = { facingMode: 'environment', width: { ideal: 1920 }, height: { ideal: 1080 } };

const PROBLEMS: Partial<Record<string, CameraProblem>> = {
  NotFoundError: 'scanNoCamera',
  NotAllowedError: 'scanDenied',
  SecurityError: 'scanDenied',
};

/** The camera's picture, or why there is none. `signal` releases the camera, also while the browser is still asking for it. */
export async function openCamera(signal: AbortSignal): Promise<MediaStream | CameraProblem> {
  if (!isSecureContext) return 'scanInsecure';
  if (!('mediaDevices' in navigator)) return 'scanNoCamera';
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ video: WISHES });
    const release = (): void => stream.getTracks().forEach((track) => track.stop());
    if (signal.aborted) release();
    else signal.addEventListener('abort', release);
    return stream;
  } catch (error) {
    return PROBLEMS[(error as Error).name] ?? 'scanCameraFailed';
  }
}

/** A camera that faces her is shown as a mirror, or a code would move the wrong way. A laptop's does not say where it faces. */
export const facesUser = (stream: MediaStream): boolean => stream.getVideoTracks()[0]?.getSettings().facingMode !== 'environment';
