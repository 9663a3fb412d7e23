import type { RouteStop } from '@contract/routes/routes.ts';
import type { ReactNode } from 'react';
import {
  useController,
  type Control,
  type FieldPathByValue,
  type FieldValues,
} from 'react-hook-form';
import { placeLine } from '@/lib/place-line.ts';
import { ChoiceList } from '@/ui/choice-list.tsx';

type Listed = Pick<RouteStop, 'subscriptionId' | 'name' | 'address' | 'estate' | 'villaName'>;

interface StopChoicesProps<In extends FieldValues, Out> {
  stops: Listed[];
  control: Control<In, unknown, Out>;
  name: FieldPathByValue<In, string[]>;
}

export function StopChoices<In extends FieldValues, Out>({
  stops,
  control,
  name,
}: StopChoicesProps<In, Out>): ReactNode {
  const { field, fieldState } = useController({ control, name });
  return (
    <ChoiceList
      label="Stops"
      choices={stops.map((stop) => ({
        id: stop.subscriptionId,
        label: stop.address,
        detail: [placeLine(stop), stop.name].filter(Boolean).join(' · '),
      }))}
      chosen={field.value}
      error={fieldState.error?.message}
      onChange={field.onChange}
    />
  );
}
