import type { LineKind } from '../../domain/bill.ts';

/** What a report calls the invoice lines of each kind. */
export const LINE_NAMES: Record<LineKind, string> = {
  plan: 'Plans',
  fee: 'Card fees',
  extra: 'One-off charges',
  credit: 'Credits',
  'late-fee': 'Late fees',
  other: 'Other',
};
