import { chromium, type Page } from '@playwright/test';
import { build } from 'esbuild';
import { inProject } from '../../local/project.ts';
import { findChromium } from '../../scripts/testing/chromium.ts';
import { uploadPicture } from '../../supabase/functions/_shared/contract/site/pictures.ts';
import { getSite } from '../../supabase/functions/_shared/contract/site/site.ts';
import { publishPart } from '../../supabase/functions/_shared/contract/site/versions.ts';
import type { ApiClient } from './api-client.ts';

export const WHERE_TAKEN = 'GPS 17.7466 N 64.7032 W';

export const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="160">
  <circle cx="80" cy="80" r="72" fill="#7a1fa2"/><path d="M40 105l10-50 18 24 12-34 12 34 18-24 10 50z" fill="#ffd54a"/>
  <text x="172" y="108" font-family="sans-serif" font-weight="700" font-size="84" fill="#3b0f4f">Kingshill</text></svg>`;

// A TIFF header and one tag: the orientation is 6, "turn me a quarter to the right".
const EXIF = Buffer.concat([
  Buffer.from('Exif\0\0MM\0*'),
  Buffer.from('00000008' + '0001' + '011200030000000100060000' + '00000000', 'hex'),
  Buffer.from(WHERE_TAKEN),
]);

/** With the notes that a phone adds to a JPEG. */
function withExif(jpeg: Buffer): Buffer {
  const marker = Buffer.from([0xff, 0xe1, 0, EXIF.length + 2]);
  return Buffer.concat([jpeg.subarray(0, 2), marker, EXIF, jpeg.subarray(2)]);
}

// Sky on the left and a hillside on the right, with detail at every scale so that it packs as a photo does.
const DRAW_PHOTO = `(() => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 4032, height: 3024 });
  const pen = canvas.getContext('2d');
  let seed = 340;
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  pen.fillStyle = '#4f9be8';
  pen.fillRect(0, 0, 4032, 3024);
  for (const [count, side] of [[300, 500], [3000, 90], [40000, 16]]) {
    for (let leaf = 0; leaf < count; leaf += 1) {
      pen.fillStyle = 'hsl(' + (80 + random() * 50) + ' 55% ' + (15 + random() * 35) + '%)';
      pen.fillRect(1800 + random() * 2232, random() * 3200 - 176, side, side);
    }
  }
  return canvas.toDataURL('image/jpeg', 0.95).split(',')[1];
})()`;

/** Twelve megapixels, stored on its side as a phone stores them. Upright, the sky is at the top. */
export async function phonePhoto(page: Page): Promise<Buffer> {
  return withExif(Buffer.from(await page.evaluate<string>(DRAW_PHOTO), 'base64'));
}

const PREPARE = `
  import { prepareLogo, preparePhoto, prepareShare } from './src/features/site/editor/pictures/prepare.ts';
  const upload = async (file) => window.store([...new Uint8Array(await file.arrayBuffer())]);
  window.prepare = async (svg, base64) => {
    const photo = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    return {
      logo: await prepareLogo(new Blob([svg], { type: 'image/svg+xml' }), upload),
      hero: { ...(await preparePhoto(photo, 'hero', upload)), share: await prepareShare(photo, upload) },
    };
  };`;

/**
 * Publishes a logo, an accent colour and a phone's photo for the hero through the API. The editor's
 * own code resizes them, in a browser that is started for this.
 */
export async function publishOwnPictures(admin: ApiClient): Promise<void> {
  const stdin = { contents: PREPARE, resolveDir: inProject('web') };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu'],
  });
  try {
    const page = await browser.newPage();
    await page.exposeFunction('store', async (bytes: number[]) => {
      const body = new Blob([new Uint8Array(bytes)]);
      return (await admin.call(uploadPicture, { body })).id;
    });
    await page.evaluate(outputFiles[0]?.text ?? '');
    const files = [LOGO, (await phonePhoto(page)).toString('base64')];
    const { logo, hero } = await page.evaluate<Record<'logo' | 'hero', object>>(
      `prepare(...${JSON.stringify(files)})`,
    );

    const { brand } = await admin.call(getSite);
    const parts = {
      brand: { ...brand, logo, logoHasName: true, accent: '#7a1fa2' },
      pictures: { hero: { ...hero, description: 'A hillside' }, about: null },
    };
    for (const [part, content] of Object.entries(parts)) {
      await admin.call(publishPart, { body: { part, content } });
    }
  } finally {
    await browser.close();
  }
}
