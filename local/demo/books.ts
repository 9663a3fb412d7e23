import {
  addToDeposit,
  startDeposit,
  updateDeposit,
} from '../../supabase/functions/_shared/contract/billing/deposits.ts';
import { closeMonth } from '../../supabase/functions/_shared/contract/reports/months.ts';
import { updateSettings } from '../../supabase/functions/_shared/contract/settings/settings.ts';
import { firstOfMonth, islandDate } from '../../supabase/functions/_shared/domain/island-date.ts';
import type { Demo } from './demo.ts';

/** Everyone who is billed by invoice sends a check that day. Dexter never does, and Yvette did once. */
export async function depositChecks(demo: Demo): Promise<void> {
  const checks = await demo.sql(
    `select i.account_id as "accountId", sum(i.open_cents)::int as "amountCents", (max(i.number) * 7 % 900 + 3100)::text as reference
     from private.open_invoices i join public.subscriptions s on s.id = i.subscription_id
     where not i.by_card and s.first_name <> 'Dexter' and not (s.first_name = 'Yvette' and i.due_on > s.start_date)
     group by i.account_id`,
  );
  if (checks.length === 0) return;
  const slipCents = checks.reduce((sum, { amountCents }) => sum + Number(amountCents), 0);
  const { id } = await demo.call(startDeposit, { body: { slipCents } });
  for (const check of checks) {
    await demo.call(addToDeposit, { params: { id }, body: { ...check, method: 'check' } });
  }
  await demo.call(updateDeposit, { params: { id }, body: { isFinished: true } });
}

/** The bookkeeper has closed all but last month, which is left for a newcomer to try. */
export async function sampleOffice(demo: Demo): Promise<void> {
  await demo.call(updateSettings, {
    body: { mailingAddress: 'PO Box 0 (a sample)\nSt. John, VI 00831' },
  });
  const hire = async (role: 'clerk' | 'bookkeeper', name: string): Promise<string> => {
    const { password, token } = await demo.addStaff({
      username: role,
      name,
      role,
      email: `${role}.sample@example.com`,
    });
    demo.announce(
      role === 'clerk' ? 'Clerk' : 'Books',
      `/admin  username ${role}, password ${password}`,
    );
    return token;
  };
  await hire('clerk', 'Celia Sample');
  const month = firstOfMonth(islandDate(demo.now()), -2);
  await demo.call(closeMonth, { params: { month } }, await hire('bookkeeper', 'Bernard Sample'));
}
