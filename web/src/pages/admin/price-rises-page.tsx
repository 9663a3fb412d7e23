import { riseForm, type RiseForm } from '@contract/billing/price-rises.ts';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { usePriceRises } from '@/features/billing/price-rises/api/use-price-rises.ts';
import { RiseCard } from '@/features/billing/price-rises/rise-card.tsx';
import { RiseFormCard } from '@/features/billing/price-rises/rise-form-card.tsx';
import { RisePreviewCard } from '@/features/billing/price-rises/rise-preview-card.tsx';
import { useAllPlans } from '@/features/plans/editor/api/use-all-plans.ts';
import { useAllAreas } from '@/features/settings/api/use-all-areas.ts';
import { useMay } from '@/lib/use-may.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { Stack } from '@/ui/columns.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function PriceRisesPage(): ReactNode {
  const selected = riseForm.safeParse(useLocation().state).data?.subscriptionIds;
  const [rise, setRise] = useState<RiseForm | null>(null);
  const plans = useAllPlans();
  const areas = useAllAreas();
  const may = useMay();

  return (
    <>
      {may('prices') && <BackLink to="/admin/plans">Pricing Plans</BackLink>}
      <PageTitle
        title="Price Rises"
        description="For those who already subscribe. New signups pay what Pricing Plans says."
      />
      <Loaded query={usePriceRises()}>
        {({ earliestStart, rises }) => (
          <Stack>
            {may('prices') && (
              <RiseFormCard
                key={earliestStart}
                earliestStart={earliestStart}
                plans={plans.data}
                areas={areas.data}
                subscriptionIds={selected}
                onPreview={setRise}
              />
            )}
            {rise && <RisePreviewCard rise={rise} onDone={() => setRise(null)} />}
            {rises.map((each) => (
              <RiseCard key={each.id} rise={each} />
            ))}
          </Stack>
        )}
      </Loaded>
    </>
  );
}
