import type { Plan } from '@contract/plans/plans.ts';
import { describeRhythm } from '@domain/schedule/rhythm-wording.ts';
import type { ReactNode } from 'react';
import { planPrices } from '@/lib/plan-prices.ts';
import { Badge } from '@/ui/badge.tsx';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { CheckList } from '@/ui/check-list.tsx';

export function PlanCard({ plan, onEdit }: { plan: Plan; onEdit: () => void }): ReactNode {
  const actions = (
    <>
      {plan.isPopular && <Badge tone="yellow">Most Popular</Badge>}
      {plan.isOfficeOnly && <Badge tone="blue">Office only</Badge>}
      {!plan.isActive && <Badge>Inactive</Badge>}
      <Button variant="secondary" size="sm" onClick={onEdit}>
        Edit
      </Button>
    </>
  );
  return (
    <Card title={plan.name} description={plan.tagline} actions={actions}>
      <p className="text-sm text-ink-600">
        <span className="text-lg font-semibold text-sea-800">{planPrices(plan).join('')}</span> ·{' '}
        {describeRhythm(plan)}
      </p>
      <CheckList
        items={plan.features}
        className="mt-2 grid gap-x-4 text-[0.9375rem] sm:grid-cols-2"
      />
    </Card>
  );
}
