import { useState, type ReactNode } from 'react';
import type { Holiday } from '@/features/closures/api/use-holidays.ts';
import { ClosureForm } from '@/features/closures/closure-form.tsx';
import { ClosuresCard } from '@/features/closures/closures-card.tsx';
import { HolidaysCard } from '@/features/closures/holidays-card.tsx';
import { useAllAreas } from '@/features/settings/api/use-all-areas.ts';
import { useToday } from '@/features/site/api/use-site.ts';
import { Card } from '@/ui/card.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function ClosuresPage(): ReactNode {
  const today = useToday();
  const [draft, setDraft] = useState<{ number: number; holiday?: Holiday }>({ number: 0 });
  const startAfresh = (holiday?: Holiday): void => setDraft({ number: draft.number + 1, holiday });

  return (
    <>
      <PageTitle
        title="Closures"
        description="For a storm or a holiday. You see who is affected before anyone is told."
      />
      <Columns>
        <Stack>
          <Card title="Close Days">
            <Loaded query={useAllAreas()}>
              {(areas) => (
                <ClosureForm
                  key={draft.number}
                  areas={areas}
                  today={today}
                  holiday={draft.holiday}
                  onAnnounced={() => startAfresh()}
                />
              )}
            </Loaded>
          </Card>
          <ClosuresCard />
        </Stack>
        <HolidaysCard onChoose={startAfresh} />
      </Columns>
    </>
  );
}
