import { setMailAllowance, type MailAllowance } from '@contract/messages/allowance.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useAllowance, useSetAllowance } from './api/use-allowance.ts';

function AllowanceForm({ perDay, keptForSignIn, left }: MailAllowance): ReactNode {
  const save = useSetAllowance();
  const { field, submitEdit, isSubmitting, failure, meanwhile } = useSharedForm(
    setMailAllowance.body,
    {
      perDay: perDay ?? '',
      keptForSignIn,
    },
  );
  return (
    <form
      noValidate
      className="space-y-4"
      onSubmit={submitEdit(({ values }) => save.mutateAsync(values))}
    >
      <TheirChanges {...meanwhile} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Mails a Day"
          inputMode="numeric"
          hint="100 on Resend's free plan. Empty for no limit."
          {...field('perDay')}
        />
        <TextField
          label="Kept for Signing In"
          inputMode="numeric"
          hint="Notices never use these."
          {...field('keptForSignIn')}
        />
      </div>
      {left !== null && (
        <p className="text-sm text-ink-600">There is room for {plural(left, 'more notice')} now.</p>
      )}
      {failure && <Callout tone="danger">{failure}</Callout>}
      <Button type="submit" busy={isSubmitting}>
        Save Allowance
      </Button>
    </form>
  );
}

export function AllowanceCard(): ReactNode {
  return (
    <Card title="Mail Allowance" description="What your mail provider's plan sends in 24 hours.">
      <Loaded query={useAllowance()}>{(allowance) => <AllowanceForm {...allowance} />}</Loaded>
    </Card>
  );
}
