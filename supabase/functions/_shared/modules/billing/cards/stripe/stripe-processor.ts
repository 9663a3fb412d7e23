import Stripe from 'stripe';
import type { Context } from '../../../../platform/context.ts';
import { isMissingAtStripe } from '../../../../platform/stripe.ts';
import { ProcessorError, type Processor } from '../processor.ts';
import { stripeCharges } from './charges.ts';
import { stripeMovements } from './movements.ts';
import { stripePages } from './pages.ts';
import { stripeRefunds } from './refunds.ts';

const { StripeError, StripeConnectionError } = Stripe.errors;

function asProcessorError(error: unknown): unknown {
  if (error instanceof StripeConnectionError) {
    return new ProcessorError('Stripe could not be reached.', false);
  }
  if (!(error instanceof StripeError)) return error;
  const cause = `Stripe answered with an error (${error.code ?? error.type}).`;
  return new ProcessorError(cause, isMissingAtStripe(error));
}

/** Runs calls to Stripe. Whatever goes wrong there comes out as a `ProcessorError`. */
export async function atStripe<Result>(
  { stripe, log }: Context,
  work: (stripe: Stripe) => Promise<Result>,
): Promise<Result> {
  if (!stripe) throw new ProcessorError('This is billed by card, and no Stripe key is set.', true);
  try {
    return await work(stripe);
  } catch (error) {
    log.error('stripe_failed', error);
    throw asProcessorError(error);
  }
}

export function atProcessor<Result>(
  context: Context,
  work: (processor: Processor) => Promise<Result>,
): Promise<Result> {
  return atStripe(context, (stripe) =>
    work({
      ...stripeCharges(stripe),
      ...stripePages(stripe, context.config.stripe?.portalConfiguration),
      ...stripeRefunds(stripe),
      ...stripeMovements(stripe),
    }),
  );
}
