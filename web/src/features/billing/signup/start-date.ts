import type { Site } from '@contract/site/site.ts';
import { startDateProblem } from '@domain/quote.ts';

/** A date field passes through years like 0002 while it is typed, which are not worth a request. */
export function canStartOn(date: string, site: Site | undefined): boolean {
  return date !== '' && !(site && startDateProblem(date, new Date(site.now)));
}
