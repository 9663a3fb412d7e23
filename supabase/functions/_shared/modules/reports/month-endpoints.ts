import {
  closeMonth,
  downloadPacket,
  getPacket,
  listMonths,
  packet,
  type Packet,
} from '../../contract/reports/months.ts';
import { packetStanding, packetTables } from '../../contract/reports/packet/packet-tables.ts';
import { formatDate } from '../../domain/format-date.ts';
import type { IslandDate } from '../../domain/island-date.ts';
import type { RequestContext } from '../../platform/context.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { csvFile, dollars, type Cell } from './csv.ts';

function readPacket({ db }: RequestContext, month: IslandDate): Promise<Packet> {
  return db.call('get_packet', { p_month: month }, packet);
}

function packetRows(read: Packet): Cell[][] {
  const tables = packetTables(read).flatMap(({ title, note, headings, rows, total }) => [
    [],
    [title],
    headings,
    ...rows,
    ...(total ? [total] : []),
    ...(note ? [[note]] : []),
  ]);
  return [[formatDate(read.month, 'month'), packetStanding(read)], ...tables].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? dollars(cell) : cell)),
  );
}

export const monthEndpoints = [
  handle(listMonths, (_, { db }) => db.call('list_months', {}, listMonths.response)),

  handle(getPacket, ({ params }, context) => readPacket(context, params.month)),

  handle(downloadPacket, async ({ params }, context) =>
    csvFile('packet.csv', packetRows(await readPacket(context, params.month))),
  ),

  handle(closeMonth, async ({ params: { month }, query }, context) => {
    await context.system.call('close_month', { p_month: month, p_shown: query.shown }, nothing);
    return readPacket(context, month);
  }),
];
