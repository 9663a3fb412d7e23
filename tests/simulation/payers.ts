import { randomUUID } from 'node:crypto';
import { testCards } from '../../local/stripe/control-client.ts';
import { createPortalSession } from '../../supabase/functions/_shared/contract/billing/billing.ts';
import {
  listInvoices,
  recordPayment,
  voidInvoice,
  type Invoice,
} from '../../supabase/functions/_shared/contract/billing/invoices.ts';
import { dayOf } from './calendar.ts';
import type { Dice } from './dice.ts';
import { insist } from './mischief.ts';
import { isLate, sum } from './model.ts';
import { enterCard } from './signups.ts';
import { attempt, note, type Member, type World } from './world.ts';

export const planCharges = ({ lines }: Invoice) =>
  sum(
    lines.filter(({ kind }) => kind === 'plan' || kind === 'fee').map((line) => line.amountCents),
  );

async function payCash(world: World, member: Member, dice: Dice, invoice: Invoice, cents: number) {
  const body = { amountCents: cents, method: 'cash', onceKey: randomUUID() };
  await insist(world, dice, () =>
    world.admin.call(recordPayment, { params: { id: invoice.id }, body }),
  );
  member.cash.push({ invoiceId: invoice.id, day: world.today, cents });
  note(world, member, cents < invoice.balanceCents ? 'part payment' : 'cash payment', `${cents}`);
}

async function forgive(world: World, member: Member, dice: Dice, invoice: Invoice) {
  await insist(world, dice, () => world.admin.call(voidInvoice, { params: { id: invoice.id } }));
  member.terms.forgive(dayOf(invoice.date), planCharges(invoice));
  note(world, member, 'invoice voided', invoice.date);
}

async function replaceCard(world: World, member: Member, dice: Dice) {
  const customer = (member.session ??= await world.stack.signIn(member.email));
  const { url } = await insist(world, dice, () => customer.call(createPortalSession));
  await enterCard(world, url, testCards.pays);
  note(world, member, 'card replaced');
}

/** The office's action may be the first that we hear of a new card, which then pays and turns it away. */
async function unlessNewCardPaid(world: World, stripeId: string | undefined, work: Promise<void>) {
  await work.catch(async (error: unknown) => {
    if (!stripeId || !/answered 409/.test(String(error))) throw error;
    const atStripe = await world.stack.stripe.dashboard.invoices.retrieve(stripeId, {
      expand: ['amount_paid_off_stripe'],
    });
    if (atStripe.status !== 'paid' || atStripe.amount_paid_off_stripe) throw error;
    world.count('office turned away: a new card had paid');
  });
}

/** People pay their open invoices sooner or later or, with `settleUp`, all of them now. */
export async function payInvoices(world: World, settleUp = false) {
  const { rows } = await world.admin.call(listInvoices, { query: { status: 'open' } });
  const atStripe = world.stack.stripe.dashboard.invoices.list({ status: 'open', limit: 100 });
  const declined = await atStripe.autoPagingToArray({ limit: 10_000 });

  for (const invoice of rows) {
    const member = world.members.find(({ id }) => id === invoice.subscriptionId);
    if (!member) throw new Error(`Invoice ${invoice.number} belongs to nobody.`);
    const dice = world.diceFor(`${member.number} pays ${invoice.date}`);
    const { id: stripeId, hosted_invoice_url: url } =
      declined.find((open) => open.hosted_invoice_url === invoice.payUrl) ?? {};
    const atOffice = !member.isDeleted && member.quietUntil <= world.today;
    if (invoice.byCard && !url) continue;
    if (!settleUp && !dice.chance(0.55)) continue;

    await attempt(world, member, `paying the invoice of ${invoice.date}`, async () => {
      const way = settleUp || !atOffice ? 0 : dice.between(1, 20);
      if (
        way === 1 &&
        invoice.payments.length === 0 &&
        !isLate(dayOf(invoice.dueDate), world.today)
      ) {
        await unlessNewCardPaid(world, stripeId, forgive(world, member, dice, invoice));
      } else if (!url || way === 2 || way === 3) {
        const inPart = !url && way > 16;
        const cents = inPart ? dice.between(1, invoice.balanceCents) : invoice.balanceCents;
        await unlessNewCardPaid(world, stripeId, payCash(world, member, dice, invoice, cents));
      } else if (way > 10 && member.terms.byCard) {
        await replaceCard(world, member, dice);
      } else {
        await enterCard(world, url, testCards.pays);
        note(world, member, "paid on Stripe's page", invoice.date);
      }
    });
  }
}
