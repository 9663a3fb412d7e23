import type { Cents } from '../../../domain/money.ts';

/** A number is money. */
export type PacketCell = string | Cents;

/** One table of the packet. The page, the paper and the download all show these. */
export interface PacketTable {
  title: string;
  note?: string;
  headings: string[];
  rows: PacketCell[][];
  total?: PacketCell[];
  /** Said in place of a table with no rows. Without it, such a table is left out. */
  empty?: string;
}

export function sumOf<Row>(rows: readonly Row[], amount: (row: Row) => Cents): Cents {
  return rows.reduce((sum, row) => sum + amount(row), 0);
}
