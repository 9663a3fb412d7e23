import { blankable, calendarDate, weekday } from '@contract/fields.ts';
import { wording } from '@contract/messages/mailings.ts';
import { z } from 'zod';
import { ignoringHidden } from '@/lib/typed-fields.ts';

// The island keeps one offset all year.
const ISLAND_OFFSET = '-04:00';

const shownMailing = wording
  .extend({
    to: z.enum(['everyone', 'areas', 'selection']),
    areaIds: z.array(z.string()),
    weekday: blankable(weekday),
    isLater: z.boolean(),
    sendAt: z.string(),
    lastDay: blankable(calendarDate),
  })
  .refine(({ to, areaIds }) => to !== 'areas' || areaIds.length > 0, {
    path: ['areaIds'],
    error: 'Choose at least one area',
  })
  .refine(({ isLater, sendAt }) => !isLater || sendAt, { path: ['sendAt'], error: 'Required' })
  .transform(({ to, areaIds, isLater, sendAt, ...rest }) => ({
    ...rest,
    areaIds: to === 'areas' ? areaIds : null,
    sendAt: isLater ? `${sendAt.slice(0, 16)}:00${ISLAND_OFFSET}` : null,
    isForSelection: to === 'selection',
  }));

export const typedMailing = ignoringHidden(shownMailing, ({ isNews }) =>
  isNews ? { brief: '' } : {},
);

export type TypedMailing = z.input<typeof typedMailing>;

export const BLANK: TypedMailing = {
  to: 'everyone',
  areaIds: [],
  weekday: '',
  subject: '',
  body: '',
  brief: '',
  isNews: false,
  isLater: false,
  sendAt: '',
  lastDay: '',
};
