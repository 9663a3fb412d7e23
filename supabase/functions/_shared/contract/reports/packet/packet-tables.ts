import { formatInstant } from '../../../domain/format-date.ts';
import type { Packet } from '../months.ts';
import {
  billedTable,
  depositsTable,
  entriesTable,
  onAccountTable,
  receivablesTable,
  takingsTable,
} from './ledger-tables.ts';
import { stripeTables } from './stripe-tables.ts';
import type { PacketTable } from './table.ts';
import { taxTable } from './tax-table.ts';

export function packetTables(packet: Packet): PacketTable[] {
  return [
    receivablesTable(packet),
    billedTable(packet),
    entriesTable(packet, 'credit', 'Credits'),
    entriesTable(packet, 'payment', 'Payments'),
    entriesTable(packet, 'reversal', 'Reversals'),
    onAccountTable(packet),
    takingsTable(packet),
    depositsTable(packet),
    ...stripeTables(packet),
    taxTable(packet),
  ].filter(({ rows, empty }) => rows.length > 0 || empty);
}

/** Whether the figures are final. */
export function packetStanding({ status, closedAt, closedBy }: Packet): string {
  if (status !== 'closed') return 'Not closed: these figures can still change';
  return closedAt ? `Closed on ${formatInstant(closedAt, 'long')} by ${closedBy}` : 'Closed';
}
