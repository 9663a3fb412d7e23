import type { ClosureNotice } from '../../contract/closures/closures.ts';
import { headlineOf, type Announcement } from '../../domain/schedule/notices.ts';

/** A closure as the API gives it to anyone. */
export function noticeOf(closure: Announcement): ClosureNotice {
  const { id, from, to, moveTo, slideDays, areaIds, areas, exceptAreas = [], message } = closure;
  return {
    id,
    from,
    to,
    action: slideDays ? 'slide' : moveTo ? 'move' : 'skip',
    moveTo,
    areaIds,
    areaNames: areaIds && areas.map(({ name }) => name),
    exceptAreaIds: exceptAreas.map((area) => area.id),
    message,
    headline: headlineOf(closure),
    isOpenEnded: closure.isOpenEnded ?? false,
  };
}
