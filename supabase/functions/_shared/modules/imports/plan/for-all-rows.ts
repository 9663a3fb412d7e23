import type { ImportChoices } from '../../../contract/imports/import.ts';
import type { Plan } from '../../../contract/plans/plans.ts';
import type { PaymentTerms } from '../../../domain/billing/terms.ts';
import { lastOfMonth, type IslandDate } from '../../../domain/island-date.ts';
import { accept } from '../../../platform/accept.ts';
import type { Catalogue } from '../../plans/index.ts';
import { areaReader, planReader } from '../rows/look-ups.ts';
import type { Readers } from '../rows/readers.ts';
import { readCycle, readDueDays, type Reader } from '../rows/terms.ts';

/** What a row gets where its cell is empty. */
export interface ForAllRows {
  plans: Plan[] | null;
  startDate: IslandDate | null;
  areaId: string | null;
  billingMethod: PaymentTerms['billingMethod'];
  cycleMonths: number;
  dueDays: number;
  balanceDate: IslandDate;
  /** This month and all before it are the old books', and what is unpaid of them is in the balance. */
  billedThrough: IslandDate;
}

export function readForAllRows(
  choices: ImportChoices,
  read: Readers,
  { plans, areas, today }: Catalogue,
): ForAllRows {
  function given<T>(
    name: 'plan' | 'startDate' | 'area' | 'cycle' | 'terms' | 'balanceDate',
    reader: Reader<T>,
  ): T | null {
    const typed = choices[name];
    return typed ? accept(name, reader(typed)) : null;
  }
  return {
    plans: given('plan', planReader(plans)),
    startDate: given('startDate', read.startDate),
    areaId: given('area', areaReader(areas))?.id ?? null,
    billingMethod: choices.billingMethod ?? 'invoice',
    cycleMonths: given('cycle', readCycle) ?? 1,
    dueDays: given('terms', readDueDays) ?? 0,
    balanceDate: given('balanceDate', read.balanceDate) ?? today,
    billedThrough: lastOfMonth(today),
  };
}
