import type { Day } from '@contract/driver/driver.ts';

/** Whether a day's list is empty because a closure has closed that day. */
export function isClosedDay({ date, closures, stops }: Day): boolean {
  return stops.length === 0 && closures.some(({ from, to }) => from <= date && date <= to);
}
