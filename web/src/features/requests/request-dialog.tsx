import {
  ASKED_KINDS,
  requestForm,
  type AskedKind,
  type RequestForm,
} from '@contract/requests/requests.ts';
import type { IslandDate } from '@domain/island-date.ts';
import { REQUEST_NAMES } from '@domain/request-kinds.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useZodForm } from '@/lib/form.ts';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';

const PRICE_FIRST = 'Nothing is charged until you accept a price.';

const QUESTIONS: Record<AskedKind, { date: string; details: string; hint: string }> = {
  missed: {
    date: 'Day that was missed',
    details: 'What happened? (optional)',
    hint: 'We will answer with a day to come back.',
  },
  extra: {
    date: 'Preferred day (optional)',
    details: 'About how many bags? (optional)',
    hint: PRICE_FIRST,
  },
  bulk: {
    date: 'Preferred day (optional)',
    details: 'What are the items?',
    hint: `Furniture, appliances, brush. ${PRICE_FIRST}`,
  },
};

interface RequestDialogProps {
  title: string;
  /**
   * The kind of request that the customer's button stands for. The office's form gives none, and
   * asks for it.
   */
  kind?: AskedKind;
  date?: IslandDate;
  today: IslandDate | undefined;
  send: (form: RequestForm) => Promise<unknown>;
  onClose: () => void;
}

export function RequestDialog({
  title,
  kind,
  date = '',
  today,
  send,
  onClose,
}: RequestDialogProps): ReactNode {
  const { form, field, submit, isSubmitting, failure } = useZodForm(requestForm, {
    kind: kind ?? 'extra',
    date,
    details: '',
  });
  const chosen = useWatch({ control: form.control, name: 'kind' });
  const questions = QUESTIONS[chosen];

  return (
    <FormDialog
      title={title}
      submitLabel={kind ? 'Send Request' : 'Add Request'}
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((values) => send(values).then(onClose))}
      onClose={onClose}
    >
      {!kind && (
        <SelectField label="Kind" {...field('kind')}>
          {ASKED_KINDS.map((value) => (
            <option key={value} value={value}>
              {REQUEST_NAMES[value]}
            </option>
          ))}
        </SelectField>
      )}
      <TextField
        label={questions.date}
        type="date"
        {...(chosen === 'missed' ? { max: today } : { min: today })}
        {...field('date')}
      />
      <TextArea label={questions.details} hint={kind && questions.hint} {...field('details')} />
    </FormDialog>
  );
}
