import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { useZodForm } from '@/lib/form.ts';
import { dayOrToday } from '@/lib/typed-fields.ts';
import { useOnceKey } from '@/lib/use-once-key.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { DayField } from '@/ui/day-field.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useStartDeposit } from './api/use-start-deposit.ts';
import { typedSlip } from './typed-slip.ts';

const typedDeposit = z.object({ slipCents: typedSlip, receivedOn: dayOrToday });

export function StartDepositCard(): ReactNode {
  const navigate = useNavigate();
  const onceKey = useOnceKey();
  const { field, submit, isSubmitting, failure } = useZodForm(typedDeposit, {
    slipCents: '',
    receivedOn: '',
  });
  const start = useStartDeposit();
  const open = submit(async (values) => {
    const { id } = await start.mutateAsync({ ...values, onceKey });
    await navigate(`/admin/deposits/${id}`);
  });

  return (
    <Card title="New Deposit">
      <form
        noValidate
        className="grid items-start gap-3 sm:grid-cols-[1fr_1fr_auto]"
        onSubmit={open}
      >
        <TextField
          label="Slip Total ($)"
          hint="Optional. The checks are added up against it."
          inputMode="decimal"
          autoComplete="off"
          {...field('slipCents')}
        />
        <DayField label="Received On" hint="Today, if left empty." {...field('receivedOn')} />
        <Button type="submit" className="sm:mt-6.5" busy={isSubmitting}>
          Start Deposit
        </Button>
        {failure && (
          <Callout tone="danger" className="col-span-full">
            {failure}
          </Callout>
        )}
      </form>
    </Card>
  );
}
