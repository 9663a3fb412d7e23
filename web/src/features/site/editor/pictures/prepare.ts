import type { Logo } from '@contract/site/brand.ts';
import { fitWithin, type Size } from '@domain/brand.ts';
import { PHOTO_SIZES, type PhotoPlace } from '../../home/photo-sizes.ts';

/** Stores a picture, and gives its id. */
export type Upload = (picture: Blob) => Promise<string>;

export class UnreadablePicture extends Error {}

/** The browser turns a phone's photo upright as it reads it, and a canvas keeps none of its notes. */
async function read(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw new UnreadablePicture();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The picture at the size `drawn`, in the middle of a canvas. What does not fit is cut off. */
function draw(
  image: HTMLImageElement,
  frame: Size,
  drawn: Size,
  ground = 'white',
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), frame);
  const pen = canvas.getContext('2d');
  if (!pen) throw new UnreadablePicture();
  Object.assign(pen, { fillStyle: ground, imageSmoothingQuality: 'high' });
  pen.fillRect(0, 0, frame.width, frame.height);
  const [left, top] = [(frame.width - drawn.width) / 2, (frame.height - drawn.height) / 2];
  pen.drawImage(image, left, top, drawn.width, drawn.height);
  return canvas;
}

async function encode(canvas: HTMLCanvasElement, type: string, quality?: number): Promise<Blob> {
  const file = await new Promise<Blob | null>((done) => canvas.toBlob(done, type, quality));
  if (!file) throw new UnreadablePicture();
  return file;
}

// About 45 kB for the hero on a phone, which is what the home page's largest paint can bear.
const BYTES_A_PIXEL = 0.1;

/** Fills the frame, at the best quality that keeps within its weight. */
async function cut(image: HTMLImageElement, frame: Size, type = 'image/webp'): Promise<Blob> {
  const scale = Math.max(frame.width / image.width, frame.height / image.height);
  const canvas = draw(image, frame, { width: image.width * scale, height: image.height * scale });
  let file = await encode(canvas, type, 0.8);
  // Safari cannot write WebP, and gives a PNG instead.
  if (file.type !== type) return cut(image, frame, 'image/jpeg');
  for (const quality of [0.65, 0.5, 0.35]) {
    if (file.size > frame.width * frame.height * BYTES_A_PIXEL)
      file = await encode(canvas, type, quality);
  }
  return file;
}

export async function preparePhoto(
  file: Blob,
  place: PhotoPlace,
  upload: Upload,
): Promise<{ small: string; large: string }> {
  const image = await read(file);
  const sizes = PHOTO_SIZES[place];
  const stored = async (width: number): Promise<string> =>
    upload(await cut(image, { width, height: width * sizes.shape }));
  const [small, large] = await Promise.all([stored(sizes.small), stored(sizes.large)]);
  return { small, large };
}

/** Link previews are this shape, and not all of them read WebP. */
export async function prepareShare(file: Blob, upload: Upload): Promise<string> {
  return upload(await cut(await read(file), { width: 1200, height: 630 }, 'image/jpeg'));
}

// A phone may cut an icon to a circle, inside which a square of this share still fits.
const SAFE_SHARE = 0.6;

export async function prepareLogo(file: Blob, upload: Upload): Promise<Logo> {
  const image = await read(file);
  const stored = async (frame: Size, drawn: Size, ground?: string): Promise<string> =>
    upload(await encode(draw(image, frame, drawn, ground), 'image/png'));
  const square = (side: number, share: number): Promise<string> =>
    stored(
      { width: side, height: side },
      fitWithin(image, { width: side * share, height: side * share }),
    );
  const size = fitWithin(image, { width: 400, height: 120 });
  const [id, favicon, icon, largeIcon] = await Promise.all([
    stored(size, size, 'transparent'),
    square(64, 1),
    square(192, 0.8),
    square(512, SAFE_SHARE),
  ]);
  return { id, ...size, favicon, icon, largeIcon };
}
