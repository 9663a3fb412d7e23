import type { ReactNode } from 'react';
import type { Wording } from '@contract/site/home-page.ts';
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
  wording: Wording | undefined;
  onChoose: (planKey: string) => void;
}

export function Pricing({ cardFee, wording, onChoose }: PricingProps): ReactNode {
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
        title={wording?.pricingTitle ?? 'Our plans'}
        description={wording?.pricingDescription}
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
        {wording?.pricingNote} {cardFee && `A processing fee of ${cardFee} is added at checkout.`}
      </p>
    </Section>
  );
}
