import { foldWords } from '../../../domain/fold-words.ts';
import { nameKey } from '../rows/read-names.ts';
import type { Row } from '../rows/read-row.ts';
import { indexBy } from './keys.ts';

/** The old books' number, if it can be one of ours. */
export const numberOf = ({ accountNumber }: Row): number | null =>
  accountNumber && /^0*[1-9]\d{0,8}$/.test(accountNumber) ? Number(accountNumber) : null;

export interface Clients {
  /** The rows of each account, in the file's order. */
  groups: Row[][];
  /** QuickBooks lists a customer above its jobs. With no address to serve, that row is no property. */
  headings: Set<Row>;
}

/** A name alone joins no rows: two people can share one. */
export function findClients(rows: Row[]): Clients {
  const withJobs = new Set(
    rows.flatMap(({ job, accountName }) => (job ? [nameKey(accountName)] : [])),
  );
  const hasJobs = (row: Row): boolean =>
    withJobs.size > 0 && withJobs.has(nameKey(row.accountName));

  function keyOf(row: Row): string {
    const name = nameKey(row.accountName);
    if (hasJobs(row)) return `jobs ${name}`;
    if (numberOf(row)) return `number ${numberOf(row)}`;
    if (row.clientId) return `client ${row.clientId}`;
    const proof =
      row.accountNumber ?? row.email ?? row.phone ?? foldWords(row.mailingAddress ?? '');
    return proof ? `name ${name}|${proof}` : `row ${row.row}`;
  }
  return {
    groups: [...indexBy(rows, keyOf).values()],
    headings: new Set(rows.filter((row) => !row.job && row.isServedAtMailing && hasJobs(row))),
  };
}
