import type { SubscriptionStatus } from '../../../contract/subscriptions/subscriptions.ts';
import { latest, type IslandDate } from '../../../domain/island-date.ts';
import { agreeItems } from '../../plans/index.ts';
import type { Row } from '../rows/read-row.ts';
import type { Readers } from '../rows/readers.ts';
import type { ForAllRows } from './for-all-rows.ts';

export interface NewProperty {
  id: string;
  row: Row;
  /** By plan id. */
  prices: Record<string, number>;
  monthlyCents: number;
  startDate: IslandDate;
  status: SubscriptionStatus;
  areaId: string | null;
  billedThrough: IslandDate;
}

/** Fills a row's empty cells. Undefined if that leaves it with problems. */
export function newProperty(row: Row, all: ForAllRows, read: Readers): NewProperty | undefined {
  const { cells } = row;
  const plans = row.plans ?? all.plans;
  const startDate = row.startDate ?? all.startDate;
  if (!plans && cells.filled('plan').length === 0) cells.report('plan', '', 'Required');
  if (!startDate && cells.filled('startDate').length === 0)
    cells.report('startDate', '', 'Required');

  const agreed = plans && agreeItems(plans, row.price);
  if (agreed?.problem) cells.report('monthlyPrice', row.price ?? '', agreed.problem);
  if (row.problems.length > 0 || !agreed?.value || !startDate) return undefined;

  const saysArea = cells.filled('area').length > 0;
  return {
    id: row.id ?? crypto.randomUUID(),
    row,
    prices: Object.fromEntries(agreed.value.map(({ planId, priceCents }) => [planId, priceCents])),
    monthlyCents: agreed.value.reduce((sum, { priceCents }) => sum + priceCents, 0),
    startDate,
    status: row.status ?? 'active',
    areaId: saysArea ? row.areaId : (read.areaOf(row.estate, row.address)?.id ?? all.areaId),
    billedThrough: latest(all.billedThrough, row.paidThrough ?? all.billedThrough),
  };
}
