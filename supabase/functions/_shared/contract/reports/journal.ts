import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { text } from '../fields.ts';

/** What the journal calls each account, and its one customer, until the business says otherwise. */
export const DEFAULT_JOURNAL_NAMES = {
  receivable: 'Accounts Receivable',
  customer: 'Subscription customers',
  planIncome: 'Services',
  extraIncome: 'Services',
  cardFeeIncome: 'Card Fee Income',
  lateFeeIncome: 'Late Fee Income',
  credits: 'Discounts Given',
  writeOffs: 'Bad Debts',
  undeposited: 'Undeposited Funds',
  bank: 'Checking',
  otherPayments: 'Checking',
  stripe: 'Stripe Clearing',
  stripeFees: 'Merchant Fees',
  openingBalances: 'Opening Balance Equity',
};
export type JournalNames = typeof DEFAULT_JOURNAL_NAMES;
export type JournalName = keyof JournalNames;

const name = text({ max: 100 });

export const journalNames = z.object({
  receivable: name,
  customer: name,
  planIncome: name,
  extraIncome: name,
  cardFeeIncome: name,
  lateFeeIncome: name,
  credits: name,
  writeOffs: name,
  undeposited: name,
  bank: name,
  otherPayments: name,
  stripe: name,
  stripeFees: name,
  openingBalances: name,
} satisfies Record<JournalName, unknown>);

export const getJournalNames = defineEndpoint({
  method: 'GET',
  path: '/api/admin/journal-names',
  access: 'read-books',
  summary: 'The names of the accounts in journal.csv, and of its one customer',
  response: journalNames,
});

export const updateJournalNames = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/journal-names',
  access: 'settings',
  summary: 'Change names in journal.csv. A sub-account is written Parent:Sub',
  body: journalNames.partial(),
  response: journalNames,
  repeatable: true,
});
