import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { ScriptedButton } from '@/ui/scripted-button.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { adoptEntries, adoptLinkedPlan, setField, useDraft, type Draft } from './draft.ts';
import { PriceSummary } from './price-summary.tsx';
import { SignupFields, type Offer } from './signup-fields.tsx';
import { useSignupSubmit, type CheckOut } from './use-signup-submit.ts';

/** A kept draft may name a plan or an area that is gone, and that the form could not show. */
function withinOffer(draft: Draft, { plans, areas }: Offer): Draft {
  return {
    ...draft,
    plans: (plans.data ?? []).map(({ key }) => key).filter((key) => draft.plans.includes(key)),
    areaId: areas.some(({ id }) => id === draft.areaId) ? draft.areaId : '',
  };
}

interface SignupFormProps extends Offer {
  /** A signed-in customer's address, and the call that signs up under it. */
  account?: { email: string; checkOut: CheckOut };
}

export function SignupForm({ account, ...offer }: SignupFormProps): ReactNode {
  const { site } = offer;
  const draft = { ...withinOffer(useDraft(), offer), ...(account && { email: account.email }) };
  const { problems, busy, submit } = useSignupSubmit(draft, site?.now, account?.checkOut);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    adoptLinkedPlan();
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
          isSignedIn={account !== undefined}
        />
      </div>
      <div className="bg-sand-50 lg:sticky lg:top-24">
        <PriceSummary draft={draft} site={site} />
        <Checkbox
          name="agreeToTerms"
          label={agreement}
          checked={draft.agreeToTerms}
          onChange={({ target }) => setField('agreeToTerms', target.checked ? ['on'] : [])}
          error={problems.agreeToTerms}
          className="mt-3"
        />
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
