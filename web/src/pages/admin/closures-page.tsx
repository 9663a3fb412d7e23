import type { ClosureRecord } from '@contract/closures/closures.ts';
import { useState, type ReactNode } from 'react';
import type { Holiday } from '@/features/closures/api/use-holidays.ts';
import { ClosureForm } from '@/features/closures/closure-form.tsx';
import { ClosuresCard } from '@/features/closures/closures-card.tsx';
import { HolidaysCard } from '@/features/closures/holidays-card.tsx';
import { useAllAreas } from '@/features/settings/api/use-all-areas.ts';
import { useToday } from '@/features/site/api/use-site.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Card } from '@/ui/card.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

interface Draft {
  holiday?: Holiday;
  closure?: ClosureRecord;
}

export function ClosuresPage(): ReactNode {
  const today = useToday();
  const [draft, setDraft] = useState<Draft & { number: number }>({ number: 0 });
  const startAfresh = (filled: Draft = {}): void =>
    setDraft({ number: draft.number + 1, ...filled });

  return (
    <>
      <PageTitle
        title="Closures"
        description="For a holiday or a closed road. You see who is affected before anyone is told."
        actions={<ButtonLink to="/admin/storm">Storm Mode</ButtonLink>}
      />
      <Columns>
        <Stack>
          <Card title={draft.closure ? 'Edit Closure' : 'Close Days'}>
            <Loaded query={useAllAreas()}>
              {(areas) => (
                <ClosureForm
                  key={draft.number}
                  areas={areas}
                  today={today}
                  holiday={draft.holiday}
                  closure={draft.closure}
                  onDone={() => startAfresh()}
                />
              )}
            </Loaded>
          </Card>
          <ClosuresCard today={today} onEdit={(closure) => startAfresh({ closure })} />
        </Stack>
        <HolidaysCard onChoose={(holiday) => startAfresh({ holiday })} />
      </Columns>
    </>
  );
}
