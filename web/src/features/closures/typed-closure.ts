import { closureForm, type ClosureRecord } from '@contract/closures/closures.ts';
import { blankable } from '@contract/fields.ts';
import { z } from 'zod';
import { hundredthsField, typedHundredths } from '@/lib/typed-fields.ts';
import type { Holiday } from './api/use-holidays.ts';

const credit = blankable(hundredthsField(closureForm.shape.creditCents));

/**
 * The form keeps what was typed for each action, and sends only the chosen one's fields.
 */
export const typedClosure = z
  .object({
    from: z.string(),
    to: z.string(),
    action: z.enum(['skip', 'move', 'slide']),
    moveTo: z.string(),
    creditCents: z.string(),
    everyArea: z.boolean(),
    areaIds: z.array(z.string()),
    message: z.string(),
  })
  .transform((typed, context): z.input<typeof closureForm> => {
    const { from, to, action, everyArea, areaIds, message } = typed;
    const { data: cents, error } = credit.safeParse(action === 'skip' ? typed.creditCents : '');
    for (const issue of error?.issues ?? []) {
      context.addIssue({ code: 'custom', path: ['creditCents'], message: issue.message });
    }
    if (!everyArea && areaIds.length === 0) {
      context.addIssue({ code: 'custom', path: ['areaIds'], message: 'Choose at least one area' });
    }
    return {
      from,
      to,
      action,
      moveTo: action === 'move' ? typed.moveTo : null,
      creditCents: cents ?? 0,
      areaIds: everyArea ? null : areaIds,
      message,
    };
  })
  .pipe(closureForm);

export type TypedClosure = z.input<typeof typedClosure>;

export function startingValues(holiday: Holiday | undefined): TypedClosure {
  return {
    from: holiday?.date ?? '',
    to: '',
    action: holiday ? 'move' : 'skip',
    moveTo: holiday?.suggestedMoveTo ?? '',
    creditCents: '',
    everyArea: true,
    areaIds: [],
    message: holiday ? `We are closed for ${holiday.name}.` : '',
  };
}

export function valuesOf(closure: ClosureRecord): TypedClosure {
  const { from, to, action, moveTo, creditCents, areaIds, message } = closure;
  return {
    from,
    to: to === from ? '' : to,
    action,
    moveTo: moveTo ?? '',
    creditCents: creditCents > 0 ? typedHundredths(creditCents) : '',
    everyArea: areaIds === null,
    areaIds: areaIds ?? [],
    message,
  };
}
