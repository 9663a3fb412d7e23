import type { ReactNode } from 'react';
import type { Plan } from '@contract/plans/plans.ts';
import { planPrices } from '@/lib/plan-prices.ts';
import { FieldError } from '@/ui/field.tsx';
import { setField } from './draft.ts';

interface PlanChoicesProps {
  plans: Plan[];
  chosen: string[];
  /** A plan that was chosen has since been retired. */
  hasLostOne: boolean;
  error: string | undefined;
}

export function PlanChoices({ plans, chosen, hasLostOne, error }: PlanChoicesProps): ReactNode {
  const toggle = (key: string, on: boolean): void =>
    setField('plans', on ? [...chosen, key] : chosen.filter((each) => each !== key));

  return (
    <>
      <div className="grid gap-3 sm:grid-cols-[repeat(auto-fit,minmax(10rem,1fr))]">
        {plans.map(({ key, name, ...plan }) => (
          <label
            key={key}
            className="grid cursor-pointer grid-cols-[auto_1fr] gap-x-3 rounded-2xl border border-ink-300 p-3.5 wrap-anywhere hover:border-sea-600 has-checked:border-sea-700 has-checked:bg-sea-50 has-checked:ring-1 has-checked:ring-sea-700"
          >
            <input
              type="checkbox"
              name="plans"
              value={key}
              // After Back, a browser would tick by place, in a prerendered list that may be older.
              autoComplete="off"
              checked={chosen.includes(key)}
              onChange={({ target }) => toggle(key, target.checked)}
              aria-invalid={error ? true : undefined}
              aria-describedby={error && 'plans-error'}
              className="row-span-2 mt-0.5 size-5 accent-sea-700"
            />
            <span className="font-semibold text-sea-900">{name}</span>{' '}
            <span className="text-sm text-ink-600">{planPrices(plan).join('')}</span>
          </label>
        ))}
      </div>
      {hasLostOne && (
        <p role="status" className="mt-2 text-sm font-medium text-sun-900">
          A plan that you chose is no longer offered.
        </p>
      )}
      <FieldError id="plans-error" error={error} />
    </>
  );
}
