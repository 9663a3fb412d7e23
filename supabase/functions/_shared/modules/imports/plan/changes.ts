import type { ImportReport } from '../../../contract/imports/report.ts';
import { foldWords } from '../../../domain/fold-words.ts';
import { weekdayName } from '../../../domain/format-date.ts';
import { IMPORT_LABELS } from '../../../domain/imports/fields.ts';
import { formatMoney } from '../../../domain/money.ts';
import { agreeItems, type Catalogue } from '../../plans/index.ts';
import { fullName } from '../rows/read-names.ts';
import type { Row } from '../rows/read-row.ts';
import type { StoredProperty, Values } from './stored.ts';

const FIELDS = [
  'firstName',
  'lastName',
  'email',
  'phone',
  'address',
  'estate',
  'villaName',
  'gateCode',
  'directions',
  'binLocation',
  'instructions',
  'areaId',
  'pickupDays',
  'prices',
  'mailingAddress',
  'dueDays',
] as const satisfies (keyof Values)[];
type Field = (typeof FIELDS)[number];

const LABELS: Record<Field, string> = {
  ...IMPORT_LABELS,
  areaId: IMPORT_LABELS.area,
  prices: 'Plan and price, from the next unbilled 1st',
  dueDays: IMPORT_LABELS.terms,
};

export function valuesOf(row: Row, prices: Values['prices']): Values {
  const { firstName, lastName, address } = row;
  const values = { firstName, lastName, address, prices };
  for (const field of FIELDS) {
    if (field !== 'prices' && row[field] !== null) Reflect.set(values, field, row[field]);
  }
  return values;
}

/** A plan alone changes no agreed price, and a price alone no plan. */
function pricesOf(
  row: Row,
  { values, status }: StoredProperty,
  { plans }: Catalogue,
): Values['prices'] {
  const held = plans.filter(({ id }) => values.prices?.[id] !== undefined);
  const wanted = row.plans ?? held;
  const isSamePlan = wanted.length === held.length && wanted.every((plan) => held.includes(plan));
  if ((status !== 'active' && status !== 'paused') || (isSamePlan && !row.price)) return undefined;
  const { value: items, problem } = agreeItems(wanted, row.price);
  if (problem) row.cells.report('monthlyPrice', row.price ?? '', problem);
  return items && Object.fromEntries(items.map(({ planId, priceCents }) => [planId, priceCents]));
}

function describe(values: Partial<Values>, field: Field, { plans, areas }: Catalogue): string {
  if (field === 'areaId') return areas.find(({ id }) => id === values.areaId)?.name ?? '';
  if (field === 'pickupDays') return values.pickupDays?.map(weekdayName).join(', ') ?? '';
  if (field === 'dueDays') return typeof values.dueDays === 'number' ? `Net ${values.dueDays}` : '';
  if (field !== 'prices') return values[field] ?? '';
  const held = plans.filter(({ id }) => values.prices?.[id] !== undefined);
  const cents = Object.values(values.prices ?? {}).reduce((sum, price) => sum + price, 0);
  return held.length > 0 ? `${held.map(({ name }) => name).join(', ')}, ${formatMoney(cents)}` : '';
}

export interface Update {
  id: string;
  changes: Partial<Values>;
  said: Values;
  shown: ImportReport['changes'];
}

/**
 * What the row has anew. An empty cell erases nothing, and a value that the last file had too does
 * not undo the office's correction of it.
 */
export function updateOf(row: Row, stored: StoredProperty, catalogue: Catalogue): Update {
  const said = valuesOf(row, pricesOf(row, stored, catalogue));
  const differs = (field: Field, other: Values | null): boolean => {
    const [given, held] = [
      describe(said, field, catalogue),
      describe(other ?? {}, field, catalogue),
    ];
    return (
      given !== '' &&
      (field === 'gateCode' || field === 'email'
        ? given !== held
        : foldWords(given) !== foldWords(held))
    );
  };
  const fields = FIELDS.filter(
    (field) => differs(field, stored.values) && differs(field, stored.said),
  );
  return {
    id: stored.id,
    changes: Object.fromEntries(fields.map((field) => [field, said[field]])),
    said,
    shown: fields.map((field) => ({
      row: row.row,
      name: fullName(stored.values),
      label: LABELS[field],
      from: describe(stored.values, field, catalogue),
      to: describe(said, field, catalogue),
    })),
  };
}
