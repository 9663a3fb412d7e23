import {
  REVIEW_REQUESTS_A_DAY,
  setReviewSettings,
  type ReviewSettings,
} from '@contract/reviews/review-requests.ts';
import type { ReactNode } from 'react';
import { useZodForm } from '@/lib/form.ts';
import { plural } from '@/lib/plural.ts';
import { Card } from '@/ui/card.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useReviewSettings, useSetReviewSettings } from './api/use-review-settings.ts';

function SettingsDialog({
  stored,
  onClose,
}: {
  stored: ReviewSettings;
  onClose: () => void;
}): ReactNode {
  const save = useSetReviewSettings();
  const { field, submit, isSubmitting, failure } = useZodForm(setReviewSettings.body, {
    isOn: stored.isOn,
    afterPickups: stored.afterPickups,
    reviewUrl: stored.reviewUrl ?? '',
  });
  return (
    <FormDialog
      title="Asking for Reviews"
      submitLabel="Save"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((values) => save.mutateAsync(values).then(onClose))}
      onClose={onClose}
    >
      <p className="text-sm text-ink-700">
        Everyone gets the same mail once, whether or not they have complained. That includes the
        customers you already have: each is asked after a coming pickup, {REVIEW_REQUESTS_A_DAY} a
        day at most.
      </p>
      <Checkbox label="Ask customers for a review" {...field('isOn')} />
      <TextField label="After How Many Pickups" inputMode="numeric" {...field('afterPickups')} />
      <TextField
        label="Where to Write It (optional)"
        hint="Such as your Google review link. Empty for the form on your home page."
        inputMode="url"
        {...field('reviewUrl')}
      />
    </FormDialog>
  );
}

export function ReviewRequestsCard(): ReactNode {
  const settings = useReviewSettings();
  const stored = settings.data;
  const edit = stored && (
    <DialogButton label="Change">
      {(close) => <SettingsDialog stored={stored} onClose={close} />}
    </DialogButton>
  );
  return (
    <Card title="Asking for Reviews" actions={edit} className="mb-6">
      <Loaded query={settings}>
        {({ isOn, afterPickups, asked }) => (
          <p className="text-[0.9375rem] text-ink-700">
            {isOn
              ? `Each customer is asked once by mail, after ${plural(afterPickups, 'pickup')}.`
              : 'Off: no customer is asked.'}
            {asked > 0 && ` So far ${plural(asked, 'has', 'have')} been asked.`}
          </p>
        )}
      </Loaded>
    </Card>
  );
}
