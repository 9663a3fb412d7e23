import { z } from 'zod';
import {
  customerLogin,
  type Customer,
  type Tokens,
} from '../supabase/functions/_shared/contract/sessions/sessions.ts';
import { callAs, sendAs, type Caller } from './call-api.ts';
import { testCards } from './stripe/payments/test-cards.ts';

/** Pays on the Stripe stand-in's page. */
export async function payCheckout(
  caller: Caller,
  checkoutUrl: string,
  card: string = testCards.pays,
): Promise<Response> {
  const body = new Blob([`card=${card}`], { type: 'application/x-www-form-urlencoded' });
  return sendAs(caller, new URL(checkoutUrl).pathname, { method: 'POST', body });
}

/** Asks for a sign-in mail, finds it in the local inbox and spends its link. */
export async function signInByMail(
  caller: Caller,
  email: string,
): Promise<Tokens & { customer: Customer }> {
  await callAs(caller, customerLogin, { body: { email } });
  const inbox = await sendAs(caller, `/_local/mail.json?to=${encodeURIComponent(email)}`, {
    method: 'GET',
  });
  const mails = z.array(z.object({ text: z.string() })).parse(await inbox.json());
  const tokenHash = /#token_hash=([\w-]+)/.exec(mails.map(({ text }) => text).join('\n'))?.[1];
  if (!tokenHash) throw new Error(`No sign-in mail reached ${email}.`);
  const session = await callAs(caller, customerLogin, { body: { tokenHash } });
  if (!('sessionToken' in session)) throw new Error('The link gave no session.');
  return session;
}
