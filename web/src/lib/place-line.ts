import type { DayStop } from '@contract/driver/driver.ts';

/** What goes under a stop's address: the villa, and the estate unless the address names it. */
export function placeLine({
  address,
  villaName,
  estate,
}: Pick<DayStop, 'address' | 'villaName' | 'estate'>): string {
  return [villaName, !address.includes(estate ?? '') && estate].filter(Boolean).join(' · ');
}
