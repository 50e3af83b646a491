import type { Messages } from '../message.js';

/** Scanning pupils' hand-ins with the teacher's camera. {name} is a pupil's. */
export const scan = {
  scanStart: 'Scan hand-ins',
  scanStop: 'Stop scanning',
  scanHelp: 'Hold each pupil’s QR code up to the camera. No picture is kept or sent.',
  scanAdded: 'Added: {name}',
  scanRepeated: 'Already here: {name}',
  scanElsewhere: 'Kept, but for another assignment: {name}',
  scanNotKept: 'Not saved: {name}. Take the code away, and show it again.',
  scanNotHandIn: 'This QR code is not a hand-in.',
  scanNoCamera: 'No camera was found. Connect one, or paste the hand-ins.',
  scanDenied: 'The camera is blocked. Allow it in your browser’s settings for this site, and try again.',
  scanInsecure: 'The camera works only at an https address. Paste the hand-ins instead.',
  scanCameraFailed: 'The camera is not answering. Close other apps that use it, and try again.',
  scanNotLoaded: 'The scanner could not be loaded. Check your connection, and reload the page.',
} as const satisfies Messages;
