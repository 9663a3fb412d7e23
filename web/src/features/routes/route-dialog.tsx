import { updateRoute, type Route } from '@contract/routes/routes.ts';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import type { RouteList } from './api/use-routes.ts';
import { useUpdateRoute } from './api/use-update-route.ts';
import { DayChoices } from './day-choices.tsx';

interface RouteDialogProps {
  route: Route;
  drivers: RouteList['drivers'];
  onClose: () => void;
}

export function RouteDialog({ route, drivers, onClose }: RouteDialogProps): ReactNode {
  const save = useUpdateRoute(route.id);
  const { form, field, submitEdit, isSubmitting, failure, meanwhile } = useSharedForm(
    updateRoute.body,
    {
      driverId: route.driverId ?? '',
      pickupDays: route.pickupDays,
      isCorrection: false,
    },
  );
  const days = useController({ control: form.control, name: 'pickupDays' });

  return (
    <FormDialog
      title={`${route.name} Route`}
      submitLabel="Save Route"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submitEdit(({ changes }) => save.mutateAsync(changes).then(onClose))}
      onClose={onClose}
    >
      <TheirChanges {...meanwhile} />
      <SelectField label="Driver" {...field('driverId')}>
        <option value="">No driver</option>
        {drivers
          .filter(({ id, isDisabled }) => !isDisabled || id === route.driverId)
          .map(({ id, name, isDisabled }) => (
            <option key={id} value={id}>
              {name} {isDisabled && '(disabled)'}
            </option>
          ))}
      </SelectField>
      <DayChoices
        days={(days.field.value ?? []).map(Number)}
        error={days.fieldState.error?.message}
        onChange={days.field.onChange}
      />
      <p className="text-sm text-ink-600">
        A change counts from today. Customers whose days change are told.
      </p>
      <Checkbox label="This is a correction: tell nobody" {...field('isCorrection')} />
    </FormDialog>
  );
}
