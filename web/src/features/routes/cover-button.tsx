import type { Day } from '@contract/driver/driver.ts';
import { text } from '@contract/fields.ts';
import { someStops, type Route } from '@contract/routes/routes.ts';
import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useZodForm } from '@/lib/form.ts';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { useCoverStops } from './api/use-cover-stops.ts';
import { useRoutes, type RouteList } from './api/use-routes.ts';
import { StopChoices } from './stop-choices.tsx';

const typedCover = z.object({ driverId: text({ max: 36 }), subscriptionIds: someStops });

interface CoverDialogProps {
  route: Route;
  drivers: RouteList['drivers'];
  day: Day;
  onClose: () => void;
}

function CoverDialog({ route, drivers, day, onClose }: CoverDialogProps): ReactNode {
  const cover = useCoverStops(route.id);
  const stops = day.stops.filter(({ status }) => status === 'scheduled');
  const { form, field, submit, isSubmitting, failure } = useZodForm(typedCover, {
    driverId: '',
    subscriptionIds: stops.map(({ subscriptionId }) => subscriptionId),
  });

  async function save({ driverId, subscriptionIds }: z.output<typeof typedCover>): Promise<void> {
    const isWholeRoute = stops.every((stop) => subscriptionIds.includes(stop.subscriptionId));
    await cover.mutateAsync({
      date: day.date,
      driverId: driverId === route.driverId ? null : driverId,
      subscriptionIds: isWholeRoute ? undefined : subscriptionIds,
    });
    onClose();
  }

  return (
    <FormDialog
      title="Give to Another Driver"
      submitLabel="Hand Over"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit(save)}
      onClose={onClose}
    >
      <p className="text-[0.9375rem] text-ink-700">
        For {formatDate(day.date, 'day')} only. With all stops ticked, any that is added later goes
        along.
      </p>
      <SelectField label="Driver" {...field('driverId')}>
        <option value="">Choose a driver</option>
        {drivers
          .filter(({ isDisabled }) => !isDisabled)
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {id === route.driverId ? `${name} (the route's own driver)` : name}
            </option>
          ))}
      </SelectField>
      <StopChoices stops={stops} control={form.control} name="subscriptionIds" />
    </FormDialog>
  );
}

export function CoverButton({ routeId, day }: { routeId: string; day: Day }): ReactNode {
  const { routes, drivers = [] } = useRoutes().data ?? {};
  const route = routes?.find(({ id }) => id === routeId);
  if (!route || !day.stops.some(({ status }) => status === 'scheduled')) return null;
  return (
    <DialogButton label="Give to Another Driver">
      {(close) => <CoverDialog route={route} drivers={drivers} day={day} onClose={close} />}
    </DialogButton>
  );
}
