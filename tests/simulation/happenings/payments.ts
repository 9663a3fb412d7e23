import { randomUUID } from 'node:crypto';
import { getAccount } from '../../../supabase/functions/_shared/contract/accounts/accounts.ts';
import { waiveCharge } from '../../../supabase/functions/_shared/contract/billing/charges.ts';
import {
  addCredit,
  writeOff,
} from '../../../supabase/functions/_shared/contract/billing/credits.ts';
import { voidInvoice } from '../../../supabase/functions/_shared/contract/billing/invoices.ts';
import { payNow } from '../../../supabase/functions/_shared/contract/billing/pay-now.ts';
import * as payments from '../../../supabase/functions/_shared/contract/billing/payments.ts';
import { insist } from '../mischief.ts';
import { dateOf } from '../model/calendar.ts';
import { dropLateFees } from '../model/late-fees.ts';
import type { Invoice, Ledger } from '../model/ledger.ts';
import { SMALLEST_CHARGE } from '../model/money.ts';
import type { Happening, Member, Scene, World } from '../world.ts';
import { enterCard, isCustomer } from './signups.ts';

const owed = ({ model }: Member) => Math.max(model.ledger.balance, 0);

const readAccount = ({ world, member }: Scene) =>
  world.admin.call(getAccount, { params: { id: member.id } });

/** Now and then two people enter it at once. */
export async function recordCheck(scene: Scene, amountCents: number, daysAgo = 0) {
  const { world, member, dice } = scene;
  const day = world.today - daysAgo;
  const body = { amountCents, method: 'check', receivedOn: dateOf(day), onceKey: randomUUID() };
  const record = () =>
    world.admin.call(payments.recordAccountPayment, { params: { id: member.id }, body });
  const [{ id }] = await Promise.all(dice.chance(0.1) ? [record(), record()] : [record()]);
  member.model.ledger.addMoney(day, 'check', amountCents).id = id;
  member.model.review(world.today);
  return `${amountCents} of ${body.receivedOn}`;
}

const recentCheck = ({ model }: Member, { today }: World) =>
  model.ledger.money.findLast(({ id, day, takenBack }) => id && day > today - 30 && !takenBack);

/** With no payment on it, and no credit of its own that went elsewhere. */
const canVoid = (ledger: Ledger) => (invoice: Invoice) =>
  ledger.money.every((money) =>
    money.corrects === invoice
      ? invoice.paidBy.get(money) === money.cents
      : !invoice.paidBy.has(money) || /credit|write-off/.test(money.kind),
  );

/** The newest, unless two fell on one day and could not be told apart. */
function lateFeeToWaive({ model }: Member) {
  const fees = model.ledger.charges.filter(({ isLateFee, isWaived }) => isLateFee && !isWaived);
  return fees.at(-1)?.day === fees.at(-2)?.day ? undefined : fees.at(-1);
}

const crediting = (
  name: 'credit' | 'write-off',
  endpoint: typeof addCredit | typeof writeOff,
): Happening => ({
  name,
  perYear: endpoint === writeOff ? 0.3 : 0.1,
  applies: endpoint === writeOff ? owed : isCustomer,
  async make({ world, member, dice }) {
    const amountCents = dice.between(1, endpoint === writeOff ? owed(member) : 8000);
    const body = { amountCents, description: 'Sample credit' };
    await world.admin.call(endpoint, { params: { id: member.id }, body });
    member.model.ledger.addMoney(world.today, name, amountCents);
    member.model.review(world.today);
    return amountCents;
  },
});

export const paying: Happening[] = [
  {
    name: 'check',
    perYear: 40,
    applies: (member) => owed(member) && !member.model.card,
    make: (scene) => recordCheck(scene, owed(scene.member), scene.dice.pick([0, 0, 2, 5])),
  },
  {
    name: 'underpayment',
    perYear: 4,
    applies: (member) => owed(member) > 1,
    make: (scene) => recordCheck(scene, scene.dice.between(1, owed(scene.member) - 1)),
  },
  {
    name: 'overpayment',
    perYear: 8,
    applies: owed,
    make: (scene) => recordCheck(scene, owed(scene.member) + scene.dice.between(1, 30_000)),
  },
  {
    name: 'Pay Now',
    perYear: 4,
    applies: (member) => owed(member) >= SMALLEST_CHARGE,
    async make(scene) {
      const { world, member, dice } = scene;
      const params = { token: (await readAccount(scene)).payUrl?.split('/').at(-1) ?? '' };
      const body = { totalCents: owed(member) + member.model.payNowFee };
      const open = () => world.stack.visitor().call(payNow, { params, body });
      await enterCard(world, (await insist(world, dice, open)).checkoutUrl);
      member.model.payNow(world.today);
      return body.totalCents;
    },
  },
];

export const corrections: Happening[] = [
  {
    name: 'bounce',
    perYear: 0.5,
    applies: recentCheck,
    async make({ world, member, dice }) {
      const check = recentCheck(member, world)!;
      const parts = { params: { id: check.id! }, body: { reason: dice.pick(['bounced', 'slip']) } };
      await insist(world, dice, () => world.admin.call(payments.reversePayment, parts));
      member.model.ledger.takeBack(check, check.cents);
      member.model.card?.tryAgain();
      member.model.review(world.today);
      return check.cents;
    },
  },
  {
    name: 'check refunded',
    perYear: 0.2,
    applies: recentCheck,
    async make({ world, member, dice }) {
      const check = recentCheck(member, world)!;
      const body = { amountCents: dice.between(1, check.cents) };
      await world.admin.call(payments.refundPayment, { params: { id: check.id! }, body });
      member.model.ledger.refund(world.today, check, body.amountCents);
      member.model.review(world.today);
      return `${body.amountCents} of ${check.cents}`;
    },
  },
  {
    name: 'invoice voided',
    perYear: 0.6,
    applies: ({ model }) => model.ledger.open.some(canVoid(model.ledger)),
    async make(scene) {
      const { world, member } = scene;
      const { ledger } = member.model;
      const place = ledger.open.findLastIndex(canVoid(ledger));
      const { id, number } = (await readAccount(scene)).openInvoices[place];
      await world.admin.call(voidInvoice, { params: { id } });
      ledger.voidInvoice(ledger.open[place]);
      member.model.review(world.today);
      return number;
    },
  },
  {
    name: 'late fee waived',
    perYear: 0.3,
    applies: lateFeeToWaive,
    async make({ world, member }) {
      const [{ id }] = await world.stack.sql(
        `select id from charges where account_id = $1 and kind = 'late-fee' and not is_waived
         order by created_at desc limit 1`,
        [member.id],
      );
      await world.admin.call(waiveCharge, { params: { id } });
      member.model.ledger.waive(world.today, lateFeeToWaive(member)!);
      dropLateFees(member.model.ledger, world.today);
    },
  },
  crediting('credit', addCredit),
  crediting('write-off', writeOff),
];
