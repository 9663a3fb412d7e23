import { settingsForm } from '@contract/settings/settings.ts';
import type { Business } from '@contract/site/site.ts';
import { weekdayName } from '@domain/format-date.ts';
import { WEEK } from '@domain/week.ts';
import type { ReactNode } from 'react';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Button } from '@/ui/button.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useSaveSettings } from './api/use-save-settings.ts';

const details = settingsForm.omit({
  feeBasisPoints: true,
  feeFixedCents: true,
  lateFeeCents: true,
});

export function BusinessForm({ business }: { business: Business }): ReactNode {
  const save = useSaveSettings();
  const { field, submitEdit, isSubmitting, meanwhile } = useSharedForm(details, {
    ...business,
    workingDays: business.workingDays.map(String),
  });
  const { error: daysError, ...days } = field('workingDays');

  return (
    <form
      noValidate
      className="grid gap-4 sm:grid-cols-2"
      onSubmit={submitEdit(({ changes }) => save.mutateAsync(changes))}
    >
      <TheirChanges {...meanwhile} />
      <TextField label="Business Name" autoComplete="organization" {...field('businessName')} />
      <TextField
        label="Email"
        type="email"
        autoComplete="off"
        hint="Office alerts go here too."
        {...field('email')}
      />
      <TextField label="Main Phone" type="tel" autoComplete="off" {...field('primaryPhone')} />
      <TextField
        label="Second Phone (optional)"
        type="tel"
        autoComplete="off"
        {...field('secondaryPhone')}
      />
      <TextArea
        label="Mailing Address (optional)"
        hint="Where checks are sent. Bills print it."
        rows={2}
        className="col-span-full"
        {...field('mailingAddress')}
      />
      <div className="col-span-full">
        <FieldGroup
          label="Working Days"
          error={daysError}
          className="grid grid-cols-2 sm:grid-cols-4"
        >
          {WEEK.map((day) => (
            <Checkbox key={day} label={weekdayName(day)} value={day} {...days} />
          ))}
        </FieldGroup>
      </div>
      <Button
        type="submit"
        className="justify-self-start"
        busy={isSubmitting}
        busyLabel="Saving..."
      >
        Save Details
      </Button>
    </form>
  );
}
