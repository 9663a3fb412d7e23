import { text, weekday } from '@contract/fields.ts';
import type { Route, RouteStop } from '@contract/routes/routes.ts';
import { weekdayName } from '@domain/format-date.ts';
import { describeRhythm } from '@domain/schedule/rhythm-wording.ts';
import { WEEK } from '@domain/week.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useUpdateRouteStop } from './api/use-update-route-stop.ts';
import { describeDays } from './describe-days.ts';

const typedDays = z
  .object({
    areaId: text({ max: 36 }),
    hasOwnDays: z.boolean(),
    pickupDays: z.array(weekday),
    isCorrection: z.boolean(),
  })
  .refine(({ hasOwnDays, pickupDays }) => !hasOwnDays || pickupDays.length > 0, {
    path: ['pickupDays'],
    error: 'Choose at least one day',
  })
  .transform(({ hasOwnDays, pickupDays, ...rest }) => ({
    ...rest,
    pickupDays: hasOwnDays ? pickupDays : null,
  }));

interface DaysDialogProps {
  stop: RouteStop;
  routes: Route[];
  onClose: () => void;
}

export function DaysDialog({ stop, routes, onClose }: DaysDialogProps): ReactNode {
  const save = useUpdateRouteStop(stop.subscriptionId);
  const { form, field, submitEdit, isSubmitting, failure, meanwhile } = useSharedForm(typedDays, {
    areaId: stop.areaId ?? '',
    hasOwnDays: stop.hasOwnDays,
    pickupDays: stop.pickupDays.map(String),
    isCorrection: false,
  });
  const [areaId, hasOwnDays] = useWatch({ control: form.control, name: ['areaId', 'hasOwnDays'] });
  const areaDays = routes.find(({ id }) => id === areaId)?.pickupDays.slice(0, stop.pickupsPerWeek);
  const { error, ...dayBox } = field('pickupDays');

  return (
    <FormDialog
      title="Area and Days"
      submitLabel="Save"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submitEdit(({ changes }) => save.mutateAsync(changes).then(onClose))}
      onClose={onClose}
    >
      <TheirChanges {...meanwhile} />
      <p className="wrap-anywhere text-ink-700">
        {stop.name}, {stop.address}, has {describeRhythm(stop)}.
      </p>
      <SelectField
        label="Area"
        hint={areaDays && `It gives: ${describeDays(areaDays.toSorted((a, b) => a - b))}`}
        {...field('areaId')}
      >
        {!stop.areaId && <option value="">Choose an area</option>}
        {routes
          .filter(({ id, isActive, stopCount }) => isActive || stopCount > 0 || id === stop.areaId)
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </SelectField>
      <Checkbox label="Use other days than the area's" {...field('hasOwnDays')} />
      {hasOwnDays && (
        <FieldGroup label="Its own days" error={error} className="grid grid-cols-2 sm:grid-cols-3">
          {WEEK.map((day) => (
            <Checkbox key={day} label={weekdayName(day)} value={day} {...dayBox} />
          ))}
        </FieldGroup>
      )}
      {stop.pickupDays.length > 0 && (
        <Checkbox label="This is a correction: tell nobody" {...field('isCorrection')} />
      )}
    </FormDialog>
  );
}
