import decodeQR, { type DecodeOpts, type Image } from 'qr/decode.js';

/** A picture is read once, so every way of finding a code in it is tried. */
const THOROUGH: DecodeOpts = { effort: Number.POSITIVE_INFINITY, timeLimit: 3000 };

/** A photo is shrunk to this, which iOS's limit on a canvas allows and the densest code still survives. */
const LONGEST_SIDE = 3000;

/** The text of the QR code in some pixels, or null if none can be read. */
export function readPixels(pixels: Image, options: DecodeOpts = THOROUGH): string | null {
  try {
    return decodeQR(pixels, options);
  } catch {
    return null;
  }
}

function pixelsOf(source: CanvasImageSource, width: number, height: number): ImageData | undefined {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return undefined;
  // What is transparent would otherwise be read as black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** Rejects if the file is not a picture. */
export async function readPicture(file: Blob): Promise<string | null> {
  const picture = await createImageBitmap(file);
  const pixels = pixelsOf(picture, picture.width, picture.height);
  picture.close();
  return pixels ? readPixels(pixels) : null;
}

/** One quick look at what the camera shows. */
export function readFrame(video: HTMLVideoElement): string | null {
  const pixels = video.videoWidth > 0 && pixelsOf(video, video.videoWidth, video.videoHeight);
  return pixels ? readPixels(pixels, {}) : null;
}
