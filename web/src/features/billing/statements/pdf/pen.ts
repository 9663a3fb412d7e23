import { channelsOf, shadesOf } from '@domain/accent.ts';
import { breakTextIntoLines, rgb, StandardFonts, type PDFDocument, type PDFPage } from 'pdf-lib';

export const INK = rgb(0.1, 0.12, 0.13);
export const GREY = rgb(0.36, 0.39, 0.41);

export function accentInk(accent: string | null): typeof INK {
  return rgb(...channelsOf(shadesOf(accent)[700]));
}

export interface Lettering {
  /** In points from the left. With `alignsRight`, the text still lies within `x` and `width`. */
  x: number;
  width: number;
  size?: number;
  isBold?: boolean;
  alignsRight?: boolean;
  color?: typeof INK;
}

export interface Pen {
  heightOf: (text: string, lettering: Lettering) => number;
  /** Wraps the text downward from `top`, in points from the top of the page. Gives its height. */
  write: (page: PDFPage, top: number, text: string, lettering: Lettering) => number;
}

const LEADING = 1.25;
const STAND_INS: Record<string, string> = { Ł: 'L', ł: 'l', Đ: 'D', đ: 'd', ı: 'i', '−': '-' };

export async function penFor(document: PDFDocument): Promise<Pen> {
  const plain = await document.embedFont(StandardFonts.Helvetica);
  const bold = await document.embedFont(StandardFonts.HelveticaBold);
  const known = new Set(plain.getCharacterSet().map((code) => String.fromCodePoint(code)));

  // A PDF's built-in fonts hold only Western European letters, and throw on any other.
  function printable(letter: string): string {
    const choices = [letter, STAND_INS[letter] ?? '', letter.normalize('NFKD').charAt(0)];
    return choices.find((choice) => known.has(choice)) ?? '?';
  }

  function linesOf(text: string, { width, size = 10, isBold }: Lettering): string[] {
    const widthOf = (part: string): number => (isBold ? bold : plain).widthOfTextAtSize(part, size);
    return breakTextIntoLines(text.replace(/[^\n]/gu, printable), [' '], width, widthOf);
  }

  const heightOf: Pen['heightOf'] = (text, lettering) =>
    linesOf(text, lettering).length * (lettering.size ?? 10) * LEADING;

  return {
    heightOf,
    write(page, top, text, lettering) {
      const { x, width, size = 10, isBold, alignsRight, color = INK } = lettering;
      const font = isBold ? bold : plain;
      for (const [index, line] of linesOf(text, lettering).entries()) {
        const indent = alignsRight ? width - font.widthOfTextAtSize(line.trim(), size) : 0;
        const y = page.getHeight() - top - size - index * size * LEADING;
        page.drawText(line.trim(), { x: x + indent, y, font, size, color });
      }
      return heightOf(text, lettering);
    },
  };
}
