import type { IslandDate } from '../../../domain/island-date.ts';
import { provenDateOrder, readDate, type DateOrder } from '../../../domain/read-date.ts';
import type { Reading } from '../../../domain/reading.ts';
import { checkStartDate } from '../../subscriptions/index.ts';
import { readDayNumber } from '../sheets/sheet.ts';
import type { Table } from './read-table.ts';

/** 3/4/2027 is read in the order that was chosen, or that the file's other dates all prove. */
export function startDateReader(
  { rows, sheet }: Table,
  today: IslandDate,
  chosen?: DateOrder | null,
): (typed: string) => Reading<IslandDate> {
  const proven = new Set(
    rows.flatMap(({ cells }) => provenDateOrder(cells.startDate?.slice(0, 60) ?? '') ?? []),
  );
  const order = chosen ?? (proven.size === 1 ? [...proven][0] : undefined);
  return (typed) => {
    const day = readDayNumber(typed, sheet);
    const reading = day ? { value: day } : readDate(typed.slice(0, 60), order);
    return reading.problem === undefined ? checkStartDate(reading.value, today) : reading;
  };
}
