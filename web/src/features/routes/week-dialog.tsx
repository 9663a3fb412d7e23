import type { RouteStop } from '@contract/routes/routes.ts';
import type { WeekChoice } from '@contract/routes/weeks.ts';
import { formatDate } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useSetWeek } from './api/use-set-week.ts';
import { useWeeks } from './api/use-weeks.ts';

function Week({ week }: { week: WeekChoice }): ReactNode {
  const { monday, nextPickups, neighbours, isPresent } = week;
  const days = nextPickups.map((date) => formatDate(date, 'shortDay')).join(' · ');
  return (
    <>
      {days || `The week of ${formatDate(monday, 'day')}`}
      <span className="block text-sm text-ink-600">
        {isPresent && 'As it is now. '}
        {neighbours > 0 &&
          `The truck is near in these weeks, for ${plural(neighbours, 'other stop')} like it.`}
      </span>
    </>
  );
}

export function WeekDialog({ stop, onClose }: { stop: RouteStop; onClose: () => void }): ReactNode {
  const weeks = useWeeks(stop.subscriptionId);
  const save = useSetWeek(stop.subscriptionId);
  const [picked, setPicked] = useState<string>();
  const [isCorrection, setIsCorrection] = useState(false);
  const chosen = picked ?? weeks.data?.find(({ isPresent }) => isPresent)?.monday;

  return (
    <ConfirmDialog
      title="Change Week"
      confirmLabel="Save"
      busy={save.isPending}
      disabled={!chosen}
      error={save.error}
      onConfirm={() =>
        chosen && save.mutate({ date: chosen, isCorrection }, { onSuccess: onClose })
      }
      onClose={onClose}
    >
      <Loaded query={weeks}>
        {(choices) => (
          <FieldGroup label={`Regular pickups at ${stop.address}`}>
            {choices.map((week) => (
              <Checkbox
                key={week.monday}
                type="radio"
                name="week"
                label={<Week week={week} />}
                checked={week.monday === chosen}
                onChange={() => setPicked(week.monday)}
              />
            ))}
          </FieldGroup>
        )}
      </Loaded>
      <Checkbox
        label="This is a correction: tell nobody"
        checked={isCorrection}
        onChange={({ target }) => setIsCorrection(target.checked)}
      />
    </ConfirmDialog>
  );
}
