import type { ReactNode } from 'react';
import { Loaded } from '@/ui/loaded.tsx';
import { Section, SectionHeading } from '@/ui/section.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { useOfferedPlans } from './api/use-offered-plans.ts';
import { PlanCard } from './plan-card.tsx';

const GRID =
  'mt-12 grid gap-x-6 gap-y-8 md:grid-cols-[repeat(auto-fit,minmax(13.5rem,1fr))] md:has-[>:nth-child(5)]:grid-cols-3';

interface PricingProps {
  /** Such as "5% + $0.30". Empty when there is none. */
  cardFee: string;
  onChoose: (planKey: string) => void;
}

export function Pricing({ cardFee, onChoose }: PricingProps): ReactNode {
  const skeleton = (
    <div className={GRID}>
      {[1, 2, 3].map((card) => (
        <Skeleton key={card} className="h-112 rounded-3xl! bg-sea-200/60!" />
      ))}
    </div>
  );
  return (
    <Section id="pricing" className="shoreline bg-sea-100">
      <SectionHeading
        id="pricing"
        eyebrow="Pricing"
        title="One price, once a month"
        description="Start any day, and pay only for the days that are left in that month."
        centered
      />
      <Loaded query={useOfferedPlans()} skeleton={skeleton}>
        {(plans) => (
          <div className={GRID}>
            {plans.map((plan) => (
              <PlanCard key={plan.id} plan={plan} onChoose={() => onChoose(plan.key)} />
            ))}
            {plans.length === 0 && (
              <p className="text-center text-lg">
                No plans are on offer just now. Please call or write.
              </p>
            )}
          </div>
        )}
      </Loaded>
      <p className="mt-8 text-center text-ink-600">
        No setup fees. {cardFee && `A processing fee of ${cardFee} is added at checkout.`}
      </p>
    </Section>
  );
}
