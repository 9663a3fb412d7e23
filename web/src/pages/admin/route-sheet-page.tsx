import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useRouteDay } from '@/features/pickups/api/use-route-day.ts';
import { DayPicker, useChosenDay } from '@/features/pickups/board/day-picker.tsx';
import { RouteSheet } from '@/features/pickups/route-sheet/route-sheet.tsx';
import { useToday } from '@/features/site/api/use-site.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { Loaded } from '@/ui/loaded.tsx';

export function RouteSheetPage(): ReactNode {
  const { id = '' } = useParams();
  const today = useToday();

  return (
    <>
      <div className="mb-3 flex flex-wrap items-start justify-between gap-x-6 print:hidden">
        <BackLink to="/admin/routes">Routes</BackLink>
        <DayPicker today={today} />
      </div>
      <Loaded query={useRouteDay(id, useChosenDay())}>{(day) => <RouteSheet day={day} />}</Loaded>
    </>
  );
}
