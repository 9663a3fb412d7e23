import { newRoute, type RouteMove } from '@contract/routes/moves.ts';
import { someStops, type Route, type RouteStop } from '@contract/routes/routes.ts';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useZodForm } from '@/lib/form.ts';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useRoutes } from '../api/use-routes.ts';
import { DayChoices } from '../day-choices.tsx';
import { StopChoices } from '../stop-choices.tsx';
import { ConfirmMove } from './confirm-move.tsx';

const typedSplit = newRoute
  .extend({ subscriptionIds: someStops })
  .transform(({ subscriptionIds, ...route }): RouteMove => ({ subscriptionIds, newRoute: route }));

interface SplitDialogProps {
  route: Route;
  stops: RouteStop[];
  onClose: () => void;
}

export function SplitDialog({ route, stops, onClose }: SplitDialogProps): ReactNode {
  const drivers = useRoutes().data?.drivers.filter(({ isDisabled }) => !isDisabled) ?? [];
  const [move, setMove] = useState<RouteMove>();
  const { form, field, submit, failure } = useZodForm(typedSplit, {
    subscriptionIds: [],
    name: `${route.name} 2`,
    driverId: route.driverId ?? '',
    pickupDays: route.pickupDays,
  });
  const days = useController({ control: form.control, name: 'pickupDays' });
  if (move) return <ConfirmMove move={move} onBack={() => setMove(undefined)} onDone={onClose} />;

  return (
    <FormDialog
      title={`Split ${route.name}`}
      submitLabel="Preview"
      busy={false}
      failure={failure}
      onSubmit={submit(setMove)}
      onClose={onClose}
    >
      <p className="text-[0.9375rem] text-ink-700">
        The stops that you tick become a new route, in their present order. New signups still join{' '}
        {route.name}.
      </p>
      <StopChoices stops={stops} control={form.control} name="subscriptionIds" />
      <TextField label="Name of the new route" autoComplete="off" {...field('name')} />
      <SelectField label="Driver" {...field('driverId')}>
        <option value="">No driver</option>
        {drivers.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <DayChoices
        days={days.field.value.map(Number)}
        error={days.fieldState.error?.message}
        onChange={days.field.onChange}
      />
    </FormDialog>
  );
}
