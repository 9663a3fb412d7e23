import { expect } from 'vitest';
import { getAccount } from '../../supabase/functions/_shared/contract/accounts/accounts.ts';
import {
  getBilling,
  updateStatus,
  type SettableStatus,
} from '../../supabase/functions/_shared/contract/billing/billing.ts';
import { getBillingAlerts } from '../../supabase/functions/_shared/contract/billing/charges.ts';
import {
  getBalance,
  listEntries,
} from '../../supabase/functions/_shared/contract/billing/entries.ts';
import { listInvoices } from '../../supabase/functions/_shared/contract/billing/invoices.ts';
import { recordAccountPayment } from '../../supabase/functions/_shared/contract/billing/payments.ts';
import type { Preview } from '../../supabase/functions/_shared/contract/billing/preview.ts';
import { listStatements } from '../../supabase/functions/_shared/contract/billing/statements.ts';
import { getSubscription } from '../../supabase/functions/_shared/contract/subscriptions/subscriptions.ts';
import type { ApiClient } from './api-client.ts';
import type { TestStack } from './stack.ts';

export const previewPath = (path: string) => path.replace('/api/', '/api/preview/');

function chargedToday({ notes }: Preview): number {
  const [, dollars = '0'] = /is charged \$([\d,.]+) today/.exec(notes.join(' ')) ?? [];
  return Number(dollars.replace(/\D/g, ''));
}

/** What the office sees of accounts and subscriptions, and does to them. Lists are oldest first. */
export function officeOf(stack: TestStack, admin: ApiClient, day: (monthDay: string) => string) {
  function invoicesOf(query: { accountId: string } | { subscriptionId: string }) {
    const invoices = async () => (await admin.call(listInvoices, { query })).rows.toReversed();
    return {
      invoices,
      /** As "04-01 4755 paid". */
      history: async () =>
        (await invoices()).map((each) => `${each.date.slice(5)} ${each.totalCents} ${each.status}`),
      /** What is unpaid of each. */
      open: async () => (await invoices()).map(({ balanceCents }) => balanceCents),
    };
  }

  function accountOf(id: string) {
    const params = { id };
    const path = `/api/admin/accounts/${id}`;
    const read = () => admin.call(getAccount, { params });
    const entries = async () => (await admin.call(listEntries, { params })).rows.toReversed();

    /** Makes a change as a dialog does, and fails unless it then does what its preview said. */
    async function confirm(method: string, target: string, body?: object, who = admin) {
      const answer = await who.send(method, previewPath(target), body);
      expect(answer.status, JSON.stringify(answer.body)).toBe(200);
      const preview: Preview = answer.body;
      expect((await read()).balanceCents).toBe(preview.balanceBeforeCents);

      const made = await who.send(method, `${target}?shown=${preview.shown}`, body);
      expect(made.status, JSON.stringify(made.body)).toBeLessThan(300);
      const { balanceCents, nextStatement, openInvoices } = await read();
      expect(balanceCents).toBe(preview.balanceCents - chargedToday(preview));
      expect(nextStatement).toEqual(preview.comingBills[0] ?? null);
      for (const invoice of chargedToday(preview) > 0 ? [] : preview.invoices) {
        const open = openInvoices.find((each) => each.id === invoice.id);
        expect(open?.openCents ?? 0).toBe(invoice.afterCents);
      }
      return { ...preview, answer: made.body };
    }

    return {
      id,
      path,
      read,
      entries,
      confirm,
      ...invoicesOf({ accountId: id }),
      /** As "04-03 reversal bounced 4500". */
      ledger: async () =>
        (await entries()).map(({ date, kind, reason, amountCents }) =>
          [date.slice(5), kind, reason ?? [], amountCents].flat().join(' '),
        ),
      statements: async () => (await admin.call(listStatements, { params })).rows.toReversed(),
      async balance(on?: string) {
        return (await admin.call(getBalance, { params, query: { on: on && day(on) } }))
          .balanceCents;
      },
      /** The charges, credits and late fees that the next statement will carry. */
      waiting: async () => (await read()).waitingCharges.map((each) => each.waitingCents).reverse(),
      /** By check, unless it says otherwise. */
      pay: (amountCents: number, more: object = {}) =>
        admin.call(recordAccountPayment, {
          params,
          body: { amountCents, method: 'check', ...more },
        }),
      setTerms: async (terms: object) =>
        confirm('PATCH', path, { ...terms, version: (await read()).version }),
      async alerts() {
        const { disagreements, strandedCharges } = await admin.call(getBillingAlerts);
        const isOwn = ({ accountId }) => accountId === id;
        return {
          disagreements: disagreements.filter(isOwn),
          strandedCharges: strandedCharges.filter(isOwn),
        };
      },
    };
  }

  async function subscriptionOf<Signup extends { id: string; email: string }>(signup: Signup) {
    const { id, email } = signup;
    const params = { id };
    const path = `/api/admin/subscriptions/${id}`;
    const record = () => admin.call(getSubscription, { params });
    const account = accountOf((await record()).accountId);
    return {
      ...signup,
      path,
      account,
      record,
      ...invoicesOf({ subscriptionId: id }),
      billing: () => admin.call(getBilling, { params }),
      setStatus: (status: SettableStatus) => admin.call(updateStatus, { params, body: { status } }),
      hold: (from: string, to: string) =>
        account.confirm('POST', `${path}/holds`, { from: day(from), to: day(to) }),
      /** A credit, if negative. */
      addCharge: async (amountCents: number, description = 'Sofa') =>
        (await account.confirm('POST', `${path}/charges`, { description, amountCents })).answer,
      async mail(subject: RegExp) {
        await stack.runJobs('mail');
        return (await stack.inbox(email)).filter((mail) => subject.test(mail.subject)).reverse();
      },
    };
  }

  return { accountOf, subscriptionOf };
}
