import { foldWords } from '../../../domain/fold-words.ts';
import type { ImportField } from '../../../domain/imports/fields.ts';
import type { Reading } from '../../../domain/reading.ts';
import { nameKey, type Names } from './read-names.ts';
import { readLine, readLines } from './readers.ts';
import type { RowCells } from './row-cells.ts';

export interface Addresses {
  address: string;
  estate: string | null;
  mailingAddress: string | null;
  /** The address cell alone, which is all that release 0.1.0 stored. */
  addressCell: string;
  /** There is no service address, so the mailing address stands in. */
  isServedAtMailing: boolean;
}

const LONGEST = 300;
// A line that says no more than "on St. John" tells a driver nothing.
const THE_ISLAND =
  /^(?:(?:st|saint) john |u ?s ?(?:v ?i|a)? |vi |virgin islands |united states |0{0,2}83[01] (?:\d{4} )?)+$/;
// Each estate numbers its own parcels, so "12" or "Parcel 6-4A" alone is no address.
const BARE_PARCEL = /^(?:(?:parcel|plot|lot|no) )*\d+[a-z]?(?: \d+[a-z]?| [a-z]| rem)*$/;
const PO_BOX = /^(?:p ?o box|box|pmb) \d/;

/** A spreadsheet turns 00830 into 830. */
const readZip = (typed: string): Reading<string> =>
  readLine(20)(
    typed.replace(/^(\d{3,5})(?:\.0)?$/, (_, digits: string) => digits.padStart(5, '0')),
  );

function readOne(typed: string): Reading<string> {
  return typed.includes(':::')
    ? { problem: 'Holds two addresses. Keep the one that we collect from' }
    : readLines(2 * LONGEST)(typed);
}

export function readAddresses(cells: RowCells, { spellings }: Names): Addresses {
  const estate = cells.one('estate', readLine(60));
  const before = cells.problems.length;

  function linesOf(first: ImportField, more: ImportField, zipField: ImportField): string[] {
    const all = [...cells.all(first, readOne), ...cells.all(more, readOne)]
      .flatMap((cell) => cell.split('\n'))
      .map((line) => line.replace(/\s+/g, ' ').replace(/^ | ?,? ?$/g, ''))
      .filter(Boolean);
    const names = all.length > 1 ? spellings.map(nameKey) : null;
    const lines = names ? all.filter((line) => !names.includes(nameKey(line))) : all;
    const zip = cells.one(zipField, readZip);
    return zip && lines.length > 0 ? [...lines, zip] : lines;
  }
  const joined = (lines: string[]): string =>
    lines.join(', ').replace(/, (?=\d{5}(?:-\d{4})?$)/, ' ');
  const onIsland = (lines: string[]): string[] =>
    lines.filter((line) => !THE_ISLAND.test(`${foldWords(line)} `));

  const mailing = linesOf('mailingAddress', 'mailingLine', 'mailingZip');
  const service = onIsland(linesOf('address', 'addressLine', 'zip'));
  const isServedAtMailing = service.length === 0;
  const typed = joined(isServedAtMailing ? onIsland(mailing) : service);
  const address = estate && BARE_PARCEL.test(foldWords(typed)) ? `${typed} ${estate}` : typed;
  const mailingAddress = joined(mailing);

  if (cells.problems.length === before) {
    const column = cells.columnsOf('address', 'mailingAddress').slice(0, 1);
    if (!address) cells.report('address', '', 'Required', column);
    else if (isServedAtMailing && PO_BOX.test(foldWords(address))) {
      cells.report(
        'address',
        '',
        'Required, since the mailing address is a post office box',
        column,
      );
    } else if (address.length > LONGEST)
      cells.report('address', address, `Must be at most ${LONGEST} characters`, column);
    if (mailingAddress.length > LONGEST)
      cells.report('mailingAddress', mailingAddress, `Must be at most ${LONGEST} characters`);
  }
  return {
    address,
    estate,
    mailingAddress: mailingAddress && mailingAddress !== typed ? mailingAddress : null,
    addressCell: cells.filled('address')[0]?.typed.slice(0, LONGEST) ?? '',
    isServedAtMailing,
  };
}
