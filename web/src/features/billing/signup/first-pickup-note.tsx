import type { ReactNode } from 'react';
import type { Plan } from '@contract/plans/plans.ts';
import { formatDate } from '@domain/format-date.ts';
import { describeFirstPickup } from '@domain/schedule/wording.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { useFirstPickup } from './api/use-first-pickup.ts';
import { setField, type Draft } from './draft.ts';

function RegularStart({ draft, everyWeeks }: { draft: Draft; everyWeeks?: number }): ReactNode {
  const first = useFirstPickup(draft.startDate, draft.areaId, everyWeeks);
  return (
    <Loaded query={first} skeleton={<Skeleton className="h-11.5" />}>
      {({ nearerStart, ...pickup }) => (
        <div className="space-y-3">
          <Callout tone={pickup.movedBecause ? 'warning' : 'success'}>
            {describeFirstPickup(pickup)}
            {everyWeeks && ` We count every ${everyWeeks} weeks from that week.`}
          </Callout>
          {nearerStart && (
            <Callout
              action={
                <Button
                  variant="secondary"
                  size="sm"
                  onClick={() => setField('startDate', [nearerStart])}
                >
                  Start on {formatDate(nearerStart, 'shortDay')}
                </Button>
              }
            >
              Our truck is already with your neighbors in the week of{' '}
              {formatDate(nearerStart, 'day')}. Starting then saves it a trip.
            </Callout>
          )}
        </div>
      )}
    </Loaded>
  );
}

export function FirstPickupNote({
  draft,
  plans = [],
}: {
  draft: Draft;
  plans?: Plan[];
}): ReactNode {
  const chosen = plans.filter(({ key }) => draft.plans.includes(key));
  const weeks = chosen.filter((plan) => plan.pickupsPerWeek > 0).map((plan) => plan.everyWeeks);
  if (chosen.length > 0 && weeks.length === 0) {
    return (
      <Callout tone="success">
        From that day on, book each pickup in the customer portal, or call us.
      </Callout>
    );
  }
  const [mostOften = 1] = weeks.toSorted((a, b) => a - b);
  return <RegularStart draft={draft} everyWeeks={mostOften > 1 ? mostOften : undefined} />;
}
