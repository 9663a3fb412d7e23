import type { ApiClient } from '../../support/api-client.ts';
import type { SignedInCustomer, SignedInStaff } from '../../support/people.ts';
import type { TestStack } from '../../support/stack.ts';

export const YEAR = 2027;
export const day = (monthDay: string) => `${YEAR}-${monthDay}`;

/** Calls go by path, since every release answers the routes of those before it. */
export async function ask(client: ApiClient, call: string, body?: unknown) {
  const [method, path] = call.split(' ');
  const answer = await client.send(method!, path!, body);
  if (answer.status >= 400) throw new Error(`${call}: ${JSON.stringify(answer.body)}`);
  return answer.body;
}

export interface Business {
  stack: TestStack;
  admin: SignedInStaff;
  driver: SignedInStaff;
}

/** A sample customer, and what they and the office can do about one subscription. */
export function personOf({ stack, admin }: Business, name: string, parcel: number) {
  const office = (call: string, body?: unknown) => ask(admin, call.replace(':id', me.id), body);
  const idOf = async (path: string, start: string): Promise<string> =>
    (await office(`GET ${path}`)).find((row: any) => row.name.toLowerCase().startsWith(start)).id;
  const areaId = (area: string) => idOf('/api/admin/service-areas', area.toLowerCase());
  const planIds = (keys: string[]) =>
    Promise.all(keys.map((key) => idOf('/api/pricing-plans', key)));

  async function form({ area = 'Cruz Bay', ...changes }: Record<string, any>) {
    const filled = {
      firstName: name[0]!.toUpperCase() + name.slice(1),
      lastName: 'Sample',
      email: me.email,
      phone: `340-555-01${String(parcel).padStart(2, '0')}`,
      address: `${parcel} Sample Road`,
      areaId: await areaId(area),
      plans: ['basic'],
      startDate: await stack.today(),
      ...changes,
    };
    me.email = filled.email;
    return filled;
  }

  const me = {
    id: '',
    email: `${name.toLowerCase()}@example.com` as string | null,
    session: undefined as SignedInCustomer | undefined,
    office,
    areaId,
    planIds,

    async signsUp(changes = {}) {
      const filled = await form(changes);
      const signup = await stack.signUp({ ...filled, email: filled.email! });
      me.id = signup.id;
      return signup.checkoutUrl;
    },
    paysByCard: async (changes = {}) => stack.pay(await me.signsUp(changes)),
    async isAdded(changes = {}) {
      const { plans, ...filled } = await form(changes);
      const body = { ...filled, planIds: await planIds(plans) };
      me.id = (await office('POST /api/admin/subscriptions', body)).id;
    },
    async isImported() {
      const { firstName, email, address } = await form({});
      const csv = `Name,Email,Address,Plan,Area,Start date
${firstName} Sample,${email},${address},Basic,Cruz Bay,2025-02-03`;
      await office('POST /api/admin/import', new Blob([csv]));
      me.id = (await office(`GET /api/subscriptions?q=${email}`))[0].id;
    },

    signsIn: async () => (me.session ??= await stack.signIn(me.email!)),
    portal: async (call: string, body?: unknown) => ask(await me.signsIn(), call, body),
    becomes: (status: string) => office('PATCH /api/subscriptions/:id', { status }),
    charged: (amountCents: number, description: string) =>
      office('POST /api/admin/subscriptions/:id/charges', { amountCents, description }),
    holds: (from: string, to: string) =>
      office('POST /api/admin/subscriptions/:id/holds', { from: day(from), to: day(to) }),

    /** Newest first. */
    openInvoices: (): Promise<any[]> =>
      office('GET /api/admin/invoices?status=open&subscriptionId=:id'),
    async pays(changes = {}) {
      const [{ id, balanceCents, number }] = await me.openInvoices();
      const payment = { amountCents: balanceCents, method: 'check', reference: `No. ${number}` };
      return office(`POST /api/admin/invoices/${id}/payments`, { ...payment, ...changes });
    },
    async hasInvoiceVoided() {
      await office(`POST /api/admin/invoices/${(await me.openInvoices())[0].id}/void`);
    },
    async hasFeeWaived() {
      const { charges } = await office('GET /api/admin/subscriptions/:id/billing');
      const fee = charges.find(({ kind }: any) => kind === 'late-fee');
      await office(`POST /api/admin/charges/${fee.id}/waive`);
    },

    stripeCustomer: async (): Promise<string> =>
      (await office('GET /api/subscriptions/:id')).stripeCustomerId,
    cardDeclines: async (declines = true) =>
      stack.stripe.declineCards(await me.stripeCustomer(), declines),
    managesBilling: async (): Promise<string> =>
      (await me.portal('POST /api/customer/create-portal-session')).url,
  };
  return me;
}

export type Person = ReturnType<typeof personOf>;

/** Each `yield` waits for a time on the island: '06-30 16:40', or '06-30' for 10 AM. */
export type Story = (me: Person, business: Business) => AsyncGenerator<string, void>;
