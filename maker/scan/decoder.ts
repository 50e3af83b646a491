// The QR decoder, which is fetched only when she starts to scan.
import decodeQR from 'qr/decode.js';

/** A function that gives the text of the QR code that the video shows just now, if it shows one. */
export function codeReader(video: HTMLVideoElement): () => string | undefined {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  return () => {
    const { videoWidth: width, videoHeight: height } = video;
    if (!context || !width) return undefined;
    Object.assign(canvas, { width, height });
    context.drawImage(video, 0, 0);
    try {
      return decodeQR(context.getImageData(0, 0, width, height), { effort: Infinity, timeLimit: 50 });
    } catch {
      // It throws for each frame that has no readable code.
      return undefined;
    }
  };
}
