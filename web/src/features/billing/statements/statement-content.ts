import type { Statement } from '@contract/billing/statements.ts';
import type { Business } from '@contract/site/site.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney, type Cents } from '@domain/money.ts';
import { howToPay } from '../paper/how-to-pay.ts';

export interface Figure {
  description: string;
  amountCents: Cents;
}

export type Facts = [label: string, value: string][];

export interface StatementContent {
  addressee: string;
  facts: Facts;
  parts: { title: string; lines: Figure[] }[];
  sums: Figure[];
  total: Figure;
  closing: string;
  /** Only where a check is expected. */
  stub: { payee: string; facts: Facts } | null;
}

/** What a statement says, for the page and the PDF to lay out. */
export function contentOf(statement: Statement, business: Business): StatementContent {
  const { accountNumber, billTo, poNumber, lastStatementCents, activity, totalDueCents } =
    statement;
  const due = formatDate(statement.dueDate, 'short');
  const order: Facts = poNumber ? [['PO number', poNumber]] : [];
  const sinceLast = {
    title: 'Since the last statement',
    lines: [
      { description: 'Last statement', amountCents: lastStatementCents },
      ...activity.map(({ date, description, amountCents }) => ({
        description: `${formatDate(date, 'short')}: ${description}`,
        amountCents,
      })),
    ],
  };
  const isOwed = totalDueCents > 0;

  return {
    addressee: `${billTo.name}\n${billTo.address}`,
    facts: [['Issued', formatDate(statement.date, 'short')], ['Due', due], ...order],
    parts: [
      ...(lastStatementCents !== 0 || activity.length > 0 ? [sinceLast] : []),
      ...statement.invoices.map(({ billTo: { address }, number, lines }) => ({
        title: `${address} · Invoice ${number}`,
        lines,
      })),
    ],
    sums: [
      { description: 'Previous balance', amountCents: statement.previousBalanceCents },
      { description: 'New charges', amountCents: statement.newChargesCents },
    ],
    total: {
      description: totalDueCents < 0 ? 'Left on account' : 'Total due',
      amountCents: Math.abs(totalDueCents),
    },
    closing: isOwed
      ? howToPay(statement, business.businessName, `account ${accountNumber}`)
      : 'There is nothing to pay. Thank you.',
    stub:
      isOwed && !statement.byCard
        ? {
            payee: [business.businessName, business.mailingAddress].filter(Boolean).join('\n'),
            facts: [
              ['From', billTo.name],
              ['Account', String(accountNumber)],
              ...order,
              [`Due ${due}`, formatMoney(totalDueCents)],
              ['Enclosed', '$ ______________'],
            ],
          }
        : null,
  };
}

export const STUB_HEADING = 'Please tear off this stub and return it with your check';
