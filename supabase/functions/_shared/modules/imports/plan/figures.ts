import type { ImportReport, ImportTotals } from '../../../contract/imports/report.ts';
import type { Catalogue } from '../../plans/index.ts';
import { shownCustomer } from './match.ts';
import type { ImportPlan } from './plan-import.ts';

const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

export function totalsOf({ clients }: ImportPlan): ImportTotals {
  const properties = clients.flatMap((client) => client.properties);
  const balances = clients.map(({ opening }) => opening?.amountCents ?? 0);
  return {
    accounts: clients.filter(({ account }) => account).length,
    properties: properties.length,
    monthlyCents: sum(
      properties.map(({ status, monthlyCents }) => (status === 'active' ? monthlyCents : 0)),
    ),
    owedCents: sum(balances.map((cents) => Math.max(cents, 0))),
    creditCents: sum(balances.map((cents) => Math.max(-cents, 0))),
  };
}

export function previewOf(
  { clients }: ImportPlan,
  { plans, areas }: Catalogue,
  most: number,
): ImportReport['preview'] {
  return clients
    .flatMap((client) => client.properties.map((property) => ({ client, property })))
    .sort((a, b) => a.property.row.row - b.property.row.row)
    .slice(0, most)
    .map(({ client, property: { id, row, prices, monthlyCents, startDate, status, areaId } }) => ({
      ...shownCustomer(row),
      row: row.row,
      plan: Object.keys(prices)
        .map((planId) => plans.find((plan) => plan.id === planId)?.name)
        .join(', '),
      monthlyPriceCents: monthlyCents,
      startDate,
      area: areas.find((area) => area.id === areaId)?.name ?? null,
      status,
      accountName: client.accountName,
      accountNumber: client.accountNumber,
      mailingAddress: client.account?.mailingAddress ?? null,
      otherContacts: [...row.emails.slice(1), ...row.phones.slice(1)],
      pickupDays: row.pickupDays,
      paidThrough: row.paidThrough,
      balanceCents: client.opening?.subscriptionId === id ? client.opening.amountCents : 0,
    }));
}
