import { z } from 'zod';
import type { Context } from '../../../platform/context.ts';
import { storeOutcome, type Attempt } from './attempts.ts';
import { ProcessorError, type Page } from './processor.ts';
import { atProcessor } from './stripe/stripe-processor.ts';

const OPEN_FOR_MS = 3_600_000;

export type PageContent = Pick<Page, 'lines' | 'email' | 'message' | 'successUrl' | 'cancelUrl'>;

/** Opens the page of Stripe's for an attempt, and gives its address. */
export async function openPage(
  context: Context,
  open: Attempt,
  content: PageContent,
): Promise<string> {
  const expiresAt = new Date(Date.parse(open.createdAt) + OPEN_FOR_MS);
  const page = {
    ...content,
    attemptId: open.id,
    reference: open.subscriptionId ?? open.accountId,
    customerId: open.customerId,
    savesCard: open.consent !== null,
    expiresAt,
  };
  try {
    const { sessionId, url } = await atProcessor(context, (processor) => processor.openPage(page));
    const args = { p_id: open.id, p_session_id: sessionId, p_expires_at: expiresAt.toISOString() };
    if (await context.system.call('store_session', args, z.boolean())) return url;
    throw new ProcessorError('The page was closed before it could be shown.', false);
  } catch (error) {
    // Nobody has the address, so nobody can pay there.
    await storeOutcome(context, open, { state: 'closed' });
    throw error;
  }
}
