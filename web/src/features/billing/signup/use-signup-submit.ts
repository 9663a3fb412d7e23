import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Site } from '@contract/site/site.ts';
import { ApiError, hasCode, messageOf } from '@/lib/api-error.ts';
import { toastFailure } from '@/lib/toast.ts';
import { setField, type Draft } from './draft.ts';
import type { Till } from './till.ts';

type Problems = Partial<Record<string, string>>;

// The form is in the page from the first paint. Its rules weigh more than the rest of the page, so
// they are fetched when the visitor starts on it.
const loadCheckout = () => import('./api/start-checkout.ts');

export interface SignupSubmit {
  problems: Problems;
  /** Says that nothing was stored, because the price is no longer the one that was shown. */
  newPrice: string | undefined;
  busy: boolean;
  submit: (event: SubmitEvent<HTMLFormElement>) => void;
}

export function useSignupSubmit(draft: Draft, site: Site | undefined, till?: Till): SignupSubmit {
  const client = useQueryClient();
  const [refusal, setRefusal] = useState<{ of: Draft; problems: Problems; newPrice?: string }>();
  const [busy, setBusy] = useState(false);
  const sending = useRef(false);

  function setSending(value: boolean): void {
    sending.current = value;
    setBusy(value);
  }

  const started = draft.plans.length > 0 || draft.email !== '';
  useEffect(() => {
    // A failure here shows when the form is sent.
    if (started) loadCheckout().catch(() => undefined);
  }, [started]);

  useEffect(() => {
    // Back from the payment page can bring this one back as it was left, still busy.
    const wake = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) setSending(false);
    };
    window.addEventListener('pageshow', wake);
    return () => window.removeEventListener('pageshow', wake);
  }, []);

  function refuse(form: HTMLFormElement, problems: Problems, newPrice?: string, of = draft): void {
    flushSync(() => setRefusal({ of, problems, newPrice }));
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    setSending(false);
  }

  async function send(form: HTMLFormElement): Promise<void> {
    setSending(true);
    try {
      const { problemsOf, startCheckout } = await loadCheckout();
      const problems = problemsOf(draft, site?.now);
      if (Object.keys(problems).length > 0) refuse(form, problems);
      else window.location.assign(await startCheckout(client, draft, site, till));
    } catch (error) {
      // The page may have been open since before a price, a plan or an area changed.
      if (error instanceof ApiError && error.status < 500) await client.invalidateQueries();
      if (hasCode(error, 'figures_changed')) {
        refuse(form, {}, error.reason);
        return;
      }
      if (hasCode(error, 'terms_changed')) {
        setField('agreeToTerms', []);
        refuse(form, error.fields, undefined, { ...draft, agreeToTerms: false });
        return;
      }
      toastFailure(
        'Checkout Failed',
        messageOf(error, 'Please check your information and try again.'),
      );
      refuse(form, error instanceof ApiError ? error.fields : {});
    }
  }

  const isUnchanged = (name: string): boolean =>
    String(Reflect.get(draft, name)) === String(Reflect.get(refusal?.of ?? draft, name));

  return {
    problems: Object.fromEntries(
      Object.entries(refusal?.problems ?? {}).filter(([name]) => isUnchanged(name)),
    ),
    newPrice: ['plans', 'startDate', 'promoCode'].every(isUnchanged)
      ? refusal?.newPrice
      : undefined,
    busy,
    submit(event) {
      event.preventDefault();
      if (!sending.current) void send(event.currentTarget);
    },
  };
}
