import type { Brand } from '@contract/site/brand.ts';
import { getPicture } from '@contract/site/pictures.ts';
import { fitWithin, type Size } from '@domain/brand.ts';
import type { PDFDocument, PDFImage } from 'pdf-lib';
import { call } from '@/lib/api.ts';

/** In points. Any taller, and the letterhead would reach the envelope's window. */
const BOX = { width: 170, height: 40 };

export async function embedLogo(
  document: PDFDocument,
  { logo }: Brand,
): Promise<(Size & { image: PDFImage }) | null> {
  if (!logo) return null;
  const png = await call(getPicture, { params: { id: logo.id } });
  return { image: await document.embedPng(await png.arrayBuffer()), ...fitWithin(logo, BOX) };
}
