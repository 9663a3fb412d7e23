import { addContact } from '../../supabase/functions/_shared/contract/accounts/contacts.ts';
import { addSubscription } from '../../supabase/functions/_shared/contract/subscriptions/customers.ts';
import type { TestStack } from './stack.ts';
import { unique, uniqueEmail } from './unique.ts';

/** Nadia's account, billed by invoice from today, with two villas at $47.11 a month. */
export async function newVillas(stack: TestStack, areaId?: string) {
  const [admin, startDate] = await Promise.all([stack.admin(), stack.today()]);
  const [plan] = await stack.sql(`select id from pricing_plans where key = 'standard'`);
  const owner = { firstName: 'Nadia', lastName: unique('Sample'), email: uniqueEmail() };
  const terms = { ...owner, planIds: [plan.id], monthlyPrice: '47.11', startDate, areaId };
  const rosa = await admin.call(addSubscription, { body: { ...terms, address: 'Villa Rosa' } });
  const { accountId } = rosa;
  const lima = await admin.call(addSubscription, {
    body: { ...terms, address: 'Villa Lima', accountId },
  });

  /** A site contact of Villa Rosa, unless told otherwise. */
  async function add(firstName: string, changes = {}) {
    const person = { firstName, lastName: 'Sample', email: uniqueEmail() };
    const body = { ...person, role: 'site' as const, subscriptionIds: [rosa.id], ...changes };
    const { id } = await admin.call(addContact, { params: { id: accountId }, body });
    return { ...person, id, path: `/api/admin/accounts/${accountId}/contacts/${id}` };
  }

  return {
    admin,
    owner,
    accountId,
    rosa,
    lima,
    add,
    path: `/api/admin/accounts/${accountId}/contacts`,
  };
}
