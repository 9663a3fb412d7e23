import type { Sheet } from '../../../domain/imports/sheet.ts';
import { addDays, type IslandDate } from '../../../domain/island-date.ts';
import { provenDateOrder, readDate, type DateOrder } from '../../../domain/read-date.ts';
import type { Reading } from '../../../domain/reading.ts';

const EXCEL_DAY_ZERO = '1899-12-30';

/** A spreadsheet's own form of a date: days since its day zero. Five digits span 1927 to 2173. */
export function readDayNumber(
  cell: string,
  { dayZero = EXCEL_DAY_ZERO }: Sheet,
): IslandDate | undefined {
  return /^\d{5}(?:[.,]\d+)?$/.test(cell) ? addDays(dayZero, parseInt(cell)) : undefined;
}

/** 3/4/2027 is read in the order that was chosen, or that the file's other dates all prove. */
export function dateReader(
  dates: string[],
  sheet: Sheet,
  chosen?: DateOrder | null,
): (typed: string) => Reading<IslandDate> {
  const proven = new Set(
    [...new Set(dates)].flatMap((typed) => provenDateOrder(typed.slice(0, 60)) ?? []),
  );
  const order = chosen ?? (proven.size === 1 ? [...proven][0] : undefined);
  return (typed) => {
    const day = readDayNumber(typed, sheet);
    return day ? { value: day } : readDate(typed.slice(0, 60), order);
  };
}
