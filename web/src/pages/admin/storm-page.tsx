import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStorms } from '@/features/closures/api/use-storms.ts';
import { StartStormForm } from '@/features/closures/storms/start-storm-form.tsx';
import { StormCard } from '@/features/closures/storms/storm-card.tsx';
import { useAllAreas } from '@/features/settings/api/use-all-areas.ts';
import { useToday } from '@/features/site/api/use-site.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Card } from '@/ui/card.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

function StartCard({
  closedIds,
  today,
  round,
}: {
  closedIds: string[];
  today: string;
  round: number;
}): ReactNode {
  return (
    <Loaded query={useAllAreas()}>
      {(areas) => {
        const open = areas.filter(({ id }) => !closedIds.includes(id));
        const isWholeIsland = closedIds.length === 0;
        if (open.length === 0 && !isWholeIsland) return null;
        return (
          <Card title={isWholeIsland ? 'Stop for a Storm' : 'Stop Other Areas'}>
            <StartStormForm
              key={`${round} ${closedIds.length}`}
              areas={open}
              isWholeIsland={isWholeIsland}
              today={today}
            />
          </Card>
        );
      }}
    </Loaded>
  );
}

export function StormPage(): ReactNode {
  const today = useToday();

  return (
    <>
      <PageTitle
        title="Storm Mode"
        description="Stops pickups until further notice, tells everyone, and holds late fees."
      />
      <Loaded query={useStorms()}>
        {(storms) => {
          if (!today) return null;
          const cards = (isOn: boolean): ReactNode =>
            storms
              .filter(({ status }) => (status === 'on') === isOn)
              .map((storm) => <StormCard key={storm.id} storm={storm} today={today} />);
          const closedIds = storms.flatMap(({ areas }) =>
            areas.filter(({ reopensOn }) => !reopensOn).map(({ id }) => id),
          );
          return (
            <Columns>
              <Stack>
                {cards(true)}
                <StartCard closedIds={closedIds} today={today} round={storms.length} />
              </Stack>
              <Stack>
                <Card
                  title="Before the Power Goes"
                  description="A week of every route with directions and gate codes, each account's phone and balance, and blank sheets for money and calls."
                >
                  <ButtonLink to="/admin/storm/pack?print" size="md">
                    <Printer /> Print the Storm Pack
                  </ButtonLink>
                </Card>
                {cards(false)}
              </Stack>
            </Columns>
          );
        }}
      </Loaded>
    </>
  );
}
