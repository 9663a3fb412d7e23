import { stormForm } from '@contract/closures/storms.ts';
import { z } from 'zod';

export const typedStorm = z
  .object({
    from: z.string(),
    everyArea: z.boolean(),
    areaIds: z.array(z.string()),
    message: z.string(),
    holdsCards: z.boolean(),
  })
  .transform(({ everyArea, areaIds, ...rest }, context): z.input<typeof stormForm> => {
    if (!everyArea && areaIds.length === 0) {
      context.addIssue({ code: 'custom', path: ['areaIds'], message: 'Choose at least one area' });
    }
    return { ...rest, areaIds: everyArea ? null : areaIds };
  })
  .pipe(stormForm);

/** Filled in so that the usual storm needs no typing. */
export function startingValues(today: string, everyArea: boolean): z.input<typeof typedStorm> {
  return {
    from: today,
    everyArea,
    areaIds: [],
    message:
      'Please bring your bins in or tie them down, and keep trash bagged until we are back. Stay safe.',
    holdsCards: true,
  };
}
