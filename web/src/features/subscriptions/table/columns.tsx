import type { TableRow } from '@contract/subscriptions/table.ts';
import { formatDate, weekdayName } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import {
  createColumnHelper,
  rowSelectionFeature,
  rowSortingFeature,
  tableFeatures,
} from '@tanstack/react-table';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { capitalise } from '@/lib/capitalise.ts';
import { Badge } from '@/ui/badge.tsx';
import { STATUS_TONES } from '../status-badges.tsx';

export const features = tableFeatures({ rowSelectionFeature, rowSortingFeature });

const LINK = 'text-sea-700 hover:underline';

function Standing({ row }: { row: TableRow }): ReactNode {
  const { status, isSuspended, isOnHold, endDate } = row;
  if (status !== 'active') return <Badge tone={STATUS_TONES[status]}>{capitalise(status)}</Badge>;
  if (isSuspended) return <Badge tone="red">Suspended</Badge>;
  if (endDate) return <Badge tone="yellow">Ends {formatDate(endDate, 'short')}</Badge>;
  return isOnHold ? <Badge tone="blue">On hold</Badge> : <Badge tone="green">Active</Badge>;
}

function Balance({ row: { balanceCents, isPastGrace } }: { row: TableRow }): ReactNode {
  if (balanceCents < 0)
    return <span className="text-hill-700">{formatMoney(-balanceCents)} ahead</span>;
  if (!isPastGrace)
    return <span className={balanceCents ? '' : 'text-ink-500'}>{formatMoney(balanceCents)}</span>;
  return (
    <span className="font-semibold text-coral-700">
      <span className="text-xs">overdue</span> {formatMoney(balanceCents)}
    </span>
  );
}

function pickupDays({ weekdays, everyWeeks, isOnCall }: TableRow): string {
  if (isOnCall) return 'On call';
  const days = weekdays.map((day) => weekdayName(day).slice(0, 3)).join(' ');
  return everyWeeks > 1 ? `${days}, ${everyWeeks}-weekly` : days;
}

const column = createColumnHelper<typeof features, TableRow>();

/** Each id is a `sort` of the server's. */
export const columns = column.columns([
  column.accessor('name', {
    header: 'Name',
    cell: ({ row: { original } }) => (
      <Link to={`/admin/subscriptions/${original.id}`} className={`${LINK} font-semibold`}>
        {original.name}
      </Link>
    ),
  }),
  column.accessor('accountNumber', {
    id: 'account',
    header: 'Acct.',
    cell: ({ row: { original } }) => (
      <Link to={`/admin/accounts/${original.accountId}`} className={LINK}>
        {original.accountNumber}
      </Link>
    ),
  }),
  column.accessor(({ address, villaName }) => [address, villaName].filter(Boolean).join(' · '), {
    id: 'address',
    header: 'Address',
  }),
  column.accessor('areaName', { id: 'area', header: 'Area' }),
  column.accessor(pickupDays, { id: 'days', header: 'Pickup' }),
  column.accessor(({ plans }) => plans.map((name) => name.replace(/ Plan$/, '')).join(', '), {
    id: 'plan',
    header: 'Plan',
  }),
  column.accessor(({ monthlyCents }) => formatMoney(monthlyCents), {
    id: 'price',
    header: 'Monthly',
    sortDescFirst: true,
  }),
  column.accessor('balanceCents', {
    id: 'balance',
    header: 'Balance',
    sortDescFirst: true,
    cell: ({ row }) => <Balance row={row.original} />,
  }),
  column.accessor('status', {
    header: 'Status',
    cell: ({ row }) => <Standing row={row.original} />,
  }),
]);

export function cellStyle(columnId: string): string {
  if (columnId === 'price' || columnId === 'balance')
    return 'text-right whitespace-nowrap tabular-nums';
  if (columnId === 'name' || columnId === 'address') return 'min-w-32 text-left wrap-anywhere';
  return columnId === 'plan' ? 'text-left' : 'text-left whitespace-nowrap';
}
