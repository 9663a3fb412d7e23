import { MAX_COLUMNS } from '../../../domain/imports/sheet.ts';

/** "C7" is column 2. */
export function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) > 64; at++)
    column = column * 26 + reference.charCodeAt(at) - 64;
  return column - 1;
}

const lettersOf = (column: number): string =>
  column < 0
    ? ''
    : lettersOf(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));

const LETTERS = Array.from({ length: MAX_COLUMNS }, (_, column) => lettersOf(column));

/**
 * Spares the parser the plainest cells of columns that are no longer needed, which in a wide sheet
 * are most of its time. A row's first value stays, and so does any cell written another way.
 */
export function withoutPassedCells(xml: string, passed: boolean[]): string {
  const needed = LETTERS.filter((_, column) => !passed[column]).join('|');
  const cell = String.raw`<c r="(?!(?:${needed})[^A-Z])[A-Z][^<>]*><v>[^<]*</v></c>`;
  return xml.replace(new RegExp(`(</v></c>)(?:${cell}){1,500}(?=<c r=|</row>)`, 'g'), '$1');
}
