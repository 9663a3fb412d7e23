import type { Reading } from './reading.ts';

const CURRENCY = /^(?:us\s*\$|usd|\$)|(?:usd|\$)$/gi;
const THOUSANDS_GAP = /(?<=\d)[\s'’](?=\d{3}\b)/g;
// A spreadsheet saves a long number in a narrow column as 1.2E+03.
const SCIENTIFIC = /^\d\.\d+e\+\d\d$/i;
const SPELLINGS = [
  /^(?<dollars>\d*)(?:[.,](?<cents>\d{1,2}))?$/,
  /^(?<dollars>[1-9]\d{0,2}(?:,\d{3})+)(?:\.(?<cents>\d{1,2}))?$/,
  /^(?<dollars>[1-9]\d{0,2}(?:\.\d{3})+),(?<cents>\d{1,2})$/,
];

/** Reads dollars as people write them (45, $1,200.00, 45,00) into cents, with no float between. */
export function readAmount(text: string): Reading<number> {
  const bare = text
    .normalize('NFKC')
    .trim()
    .replace(SCIENTIFIC, (number) => String(Number(number)))
    .replace(CURRENCY, '')
    .trim()
    .replace(THOUSANDS_GAP, '');
  const parts = SPELLINGS.map((spelling) => spelling.exec(bare)?.groups).find(Boolean);
  if (!parts || bare === '') {
    return { problem: 'Not an amount in dollars and cents. Write it like 45.00' };
  }
  const dollars = Number(parts.dollars?.replace(/\D/g, ''));
  return { value: dollars * 100 + Number((parts.cents ?? '').padEnd(2, '0')) };
}
