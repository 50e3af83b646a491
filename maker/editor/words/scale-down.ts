const LONGEST_SIDE = 240;
const QUALITY = 0.75;

/** An image file as a small `data:` address. Throws if the browser cannot show it. */
export async function scaleDown(file: Blob): Promise<string> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));

  const scale = Math.min(LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight), 1);
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(Math.round(image.naturalWidth * scale), 1);
  canvas.height = Math.max(Math.round(image.naturalHeight * scale), 1);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no canvas.');
  // JPEG is the one small format that every browser writes, and it would turn a clear background black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', QUALITY);
}
