import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Plan } from '@contract/plans/plans.ts';
import { planPrices } from '@/lib/plan-prices.ts';
import { useHydrated } from '@/lib/use-hydrated.ts';
import { buttonStyle } from '@/ui/button-style.ts';
import { CheckList } from '@/ui/check-list.tsx';

interface PlanCardProps {
  plan: Plan;
  onChoose: () => void;
}

function ChooseLink({ plan, onChoose }: PlanCardProps): ReactNode {
  return (
    <a
      // Before the page's script has loaded, a click can pass the chosen plan to the form only
      // through the URL.
      href={useHydrated() ? '#signup' : `#choose-${encodeURIComponent(plan.key)}`}
      onClick={onChoose}
      className={buttonStyle({
        size: 'lg',
        variant: plan.isPopular ? 'sunny' : 'primary',
        className: 'mt-7 px-2! md:max-lg:text-[0.9375rem]',
      })}
    >
      Choose {plan.name}
    </a>
  );
}

export function PlanCard({ plan, onChoose }: PlanCardProps): ReactNode {
  const { name, tagline, features, isPopular } = plan;
  const [figure, per] = planPrices(plan);
  const quiet = isPopular ? 'text-sea-100' : 'text-ink-600';
  return (
    <article
      aria-label={name}
      className={clsx(
        'relative row-span-4 grid min-w-0 grid-rows-subgrid gap-0 rounded-3xl p-7 wrap-anywhere shadow-card only:mx-auto only:w-full only:max-w-sm md:max-lg:p-5',
        isPopular ? 'bg-sea-900 text-sand-50' : 'bg-white text-sea-900',
      )}
    >
      <div>
        <h3 className="font-display text-2xl">{name}</h3>
        {isPopular && (
          <p className="absolute -top-3.5 right-6 rotate-2 rounded-full bg-sun-300 px-3.5 py-1 text-sm font-bold text-sea-900">
            Most Popular
          </p>
        )}
        <p className={clsx('mt-1', quiet)}>{tagline}</p>
      </div>
      <p className="@container mt-5 flex flex-wrap items-baseline whitespace-nowrap">
        <span className="font-display text-[length:min(3rem,18cqi)] leading-12 tracking-tight">
          {figure.replace('.00', '')}
        </span>
        <span className={quiet}>{per}</span>
      </p>
      <CheckList
        items={features}
        tone={isPopular ? 'light' : 'dark'}
        className={clsx(
          'mt-6 border-t border-dashed pt-5',
          isPopular ? 'border-sea-600' : 'border-sand-300 text-ink-700',
        )}
      />
      <ChooseLink plan={plan} onChoose={onChoose} />
    </article>
  );
}
