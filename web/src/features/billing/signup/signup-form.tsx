import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { findPlace } from '@/lib/estates.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { ScriptedButton } from '@/ui/scripted-button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { adoptEntries, adoptLink, setField, useDraft, type Draft } from './draft.ts';
import { PriceSummary } from './price-summary.tsx';
import { SignupFields, type Offer } from './signup-fields.tsx';
import type { Buyer } from './till.ts';
import { useSignupSubmit } from './use-signup-submit.ts';

/** A kept draft may name a plan or an area that is gone, and that the form could not show. */
function withinOffer(draft: Draft, { plans, areas }: Offer): Draft {
  const found = findPlace(areas, draft.place);
  return {
    ...draft,
    plans: (plans.data ?? []).map(({ key }) => key).filter((key) => draft.plans.includes(key)),
    areaId: found?.area.id ?? '',
    estate: found?.estate ?? '',
  };
}

interface SignupFormProps extends Offer {
  buyer?: Buyer;
}

export function SignupForm({ buyer, ...offer }: SignupFormProps): ReactNode {
  const { site } = offer;
  const kept = useDraft();
  const draft = { ...withinOffer(kept, offer), ...(buyer && { email: buyer.email }) };
  const { problems, newPrice, busy, submit } = useSignupSubmit(draft, site, buyer?.till);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    adoptLink();
    if (form.current) adoptEntries(form.current);
  }, []);

  const agreement = (
    <>
      I agree to the renewal terms above and the{' '}
      <a href="/terms-of-service" target="_blank" className={LINK_STYLE}>
        Terms of Service<span className="sr-only"> (opens in a new tab)</span>
      </a>
    </>
  );

  return (
    <form
      ref={form}
      noValidate
      aria-label="Sign up"
      onSubmit={submit}
      className="grid items-start gap-6 *:min-w-0 *:rounded-3xl *:p-5 *:shadow-card sm:*:p-8 lg:grid-cols-[1fr_25rem]"
    >
      <div className="bg-white">
        <SignupFields
          {...offer}
          draft={draft}
          problems={problems}
          isSignedIn={buyer !== undefined}
          hasLostPlan={
            offer.plans.isSuccess &&
            !offer.plans.isFetching &&
            kept.plans.length > draft.plans.length
          }
        />
      </div>
      <div className="bg-sand-50 lg:sticky lg:top-24">
        <PriceSummary draft={draft} site={site} buyer={buyer} codeError={problems.promoCode} />
        <Checkbox
          name="agreeToTerms"
          label={agreement}
          checked={draft.agreeToTerms}
          onChange={({ target }) => setField('agreeToTerms', target.checked ? ['on'] : [])}
          error={problems.agreeToTerms}
          className="mt-3"
        />
        {newPrice && (
          <Callout tone="danger" className="mt-3">
            {newPrice}
          </Callout>
        )}
        {/* Without its script, the form would put what was typed into the page's address. */}
        <ScriptedButton
          type="submit"
          size="lg"
          busy={busy}
          busyLabel="Processing..."
          className="mt-4 w-full px-4!"
        >
          {site?.takesCards === false ? 'Subscribe' : 'Subscribe and Pay'}
        </ScriptedButton>
        <p className="mt-3 text-center text-sm text-ink-600">
          {site?.takesCards === false
            ? 'Nothing to pay now: an invoice will follow.'
            : 'You pay by card on Stripe’s secure page.'}
        </p>
        <noscript>
          <p className="mt-3 text-center font-semibold">
            This form needs JavaScript. Or call us, and we will sign you up.
          </p>
        </noscript>
      </div>
    </form>
  );
}
