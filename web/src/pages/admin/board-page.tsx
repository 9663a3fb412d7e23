import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { ClosureNotices } from '@/features/closures/closure-notices.tsx';
import { useBoard } from '@/features/pickups/api/use-board.ts';
import { DayPicker, useChosenDay } from '@/features/pickups/board/day-picker.tsx';
import { DayTotals } from '@/features/pickups/board/day-totals.tsx';
import { ExceptionsCard } from '@/features/pickups/board/exceptions-card.tsx';
import { ProgressCard } from '@/features/pickups/board/progress-card.tsx';
import { useToday } from '@/features/site/api/use-site.ts';
import { Columns } from '@/ui/columns.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function BoardPage(): ReactNode {
  const chosen = useChosenDay();
  const query = useBoard(chosen);
  const siteToday = useToday();
  const today = query.data?.today ?? siteToday;
  const date = chosen || today;

  return (
    <>
      <PageTitle
        title="Day's Board"
        description={date && `${formatDate(date, 'day')}. It refreshes by itself.`}
        actions={<DayPicker today={today} />}
      />
      <Loaded query={query}>
        {(board) => (
          <>
            <ClosureNotices notices={board.closures} />
            <DayTotals routes={board.routes} />
            <Columns>
              <ExceptionsCard board={board} />
              <ProgressCard board={board} />
            </Columns>
          </>
        )}
      </Loaded>
    </>
  );
}
