import type { RouteMove } from '@contract/routes/moves.ts';
import { someStops, type RouteStop } from '@contract/routes/routes.ts';
import { useState, type ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { useZodForm } from '@/lib/form.ts';
import { plural } from '@/lib/plural.ts';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { useRoutes } from '../api/use-routes.ts';
import { DayChoices } from '../day-choices.tsx';
import { describeDays } from '../describe-days.ts';
import { StopChoices } from '../stop-choices.tsx';
import { ConfirmMove } from './confirm-move.tsx';

const typedMove = z
  .object({
    subscriptionIds: someStops,
    areaId: z.string(),
    days: z.enum(['keep', 'route', 'other']),
    pickupDays: z.array(z.int()),
  })
  .refine(({ days, pickupDays }) => days !== 'other' || pickupDays.length > 0, {
    path: ['pickupDays'],
    error: 'Choose at least one day',
  })
  .transform(({ subscriptionIds, areaId, days, pickupDays }): RouteMove => ({
    subscriptionIds,
    areaId: areaId || undefined,
    pickupDays: { keep: undefined, route: null, other: pickupDays }[days],
  }));

interface MoveDialogProps {
  /** Those already chosen, or else the `stops` to choose from. */
  subscriptionIds?: string[];
  stops?: RouteStop[];
  onDone?: () => void;
  onClose: () => void;
}

export function MoveDialog({
  subscriptionIds = [],
  stops,
  onDone,
  onClose,
}: MoveDialogProps): ReactNode {
  const routes = useRoutes().data?.routes ?? [];
  const [move, setMove] = useState<RouteMove>();
  const { form, field, submit, failure } = useZodForm(typedMove, {
    subscriptionIds,
    areaId: '',
    days: 'keep',
    pickupDays: [],
  });
  const days = useWatch({ control: form.control, name: 'days' });
  const chosenDays = useController({ control: form.control, name: 'pickupDays' });

  function finish(): void {
    onClose();
    onDone?.();
  }

  if (move) return <ConfirmMove move={move} onBack={() => setMove(undefined)} onDone={finish} />;

  return (
    <FormDialog
      title={stops ? 'Move Stops' : `Move ${plural(subscriptionIds.length, 'Stop')}`}
      submitLabel="Preview"
      busy={false}
      failure={failure}
      onSubmit={submit(setMove)}
      onClose={onClose}
    >
      {stops && <StopChoices stops={stops} control={form.control} name="subscriptionIds" />}
      <SelectField label="Route" {...field('areaId')}>
        <option value="">The one that they are on</option>
        {routes.map(({ id, name, pickupDays }) => (
          <option key={id} value={id}>
            {name} ({describeDays(pickupDays)})
          </option>
        ))}
      </SelectField>
      <SelectField label="Days" {...field('days')}>
        <option value="keep">The route&apos;s, unless they have their own</option>
        <option value="route">The route&apos;s, for all of them</option>
        <option value="other">Other days</option>
      </SelectField>
      {days === 'other' && (
        <DayChoices
          days={chosenDays.field.value}
          error={chosenDays.fieldState.error?.message}
          onChange={chosenDays.field.onChange}
        />
      )}
    </FormDialog>
  );
}
