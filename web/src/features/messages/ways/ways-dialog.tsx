import { WAYS } from '@contract/messages/mail-log.ts';
import { textPhone, type Ways } from '@contract/messages/ways.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import type { Viewer } from '@/lib/viewer.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useSaveWays } from '../api/use-ways.ts';
import { asTyped, WAY_NAMES } from './describe-ways.ts';

const typedWays = z
  .object({
    firstWay: z.enum(WAYS),
    agrees: z.boolean(),
    textPhone: z.string(),
    wantsNews: z.boolean(),
  })
  .superRefine(({ firstWay, agrees, textPhone: typed }, context) => {
    const problem = agrees && textPhone.safeParse(typed).error?.issues[0]?.message;
    if (problem) context.addIssue({ code: 'custom', path: ['textPhone'], message: problem });
    if (firstWay === 'text' && !agrees) {
      context.addIssue({ code: 'custom', path: ['agrees'], message: 'Texts need this consent' });
    }
  })
  .transform(({ agrees, ...rest }) => ({ ...rest, textPhone: agrees ? rest.textPhone : null }));

interface WaysDialogProps {
  viewer: Viewer;
  ways: Ways;
  onClose: () => void;
}

export function WaysDialog({ viewer, ways, onClose }: WaysDialogProps): ReactNode {
  const isOffice = viewer === 'office';
  const save = useSaveWays(isOffice ? ways.id : undefined);
  const { form, field, submitEdit, isSubmitting, failure, meanwhile } = useSharedForm(typedWays, {
    firstWay: ways.firstWay,
    agrees: ways.textPhone !== null,
    textPhone: asTyped(ways.textPhone ?? ways.phone ?? ''),
    wantsNews: ways.wantsNews,
  });
  const agrees = useWatch({ control: form.control, name: 'agrees' });
  const { error, ...wayButton } = field('firstWay');
  const offersTexts = ways.canText || ways.textPhone !== null;

  return (
    <FormDialog
      title={isOffice ? `Reaching ${ways.name}` : 'How We Reach You'}
      submitLabel="Save Choices"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submitEdit(({ changes }) => save.mutateAsync(changes).then(onClose))}
      onClose={onClose}
    >
      <TheirChanges {...meanwhile} />
      <FieldGroup label="Try first" error={error} className="flex flex-wrap gap-x-6">
        {WAYS.filter((way) => offersTexts || way !== 'text').map((way) => (
          <Checkbox key={way} type="radio" label={WAY_NAMES[way]} value={way} {...wayButton} />
        ))}
      </FieldGroup>
      <p className="text-sm text-ink-600">
        Each message comes one way only. Statements come by email where there is an address, and
        nobody is called about a receipt or a reminder.
      </p>
      {offersTexts && (
        <Checkbox
          label={isOffice ? `They have told me: "${ways.consentWords}"` : ways.consentWords}
          {...field('agrees')}
        />
      )}
      {agrees && (
        <TextField
          label="Mobile Number"
          type="tel"
          autoComplete={isOffice ? 'off' : 'tel'}
          {...field('textPhone')}
        />
      )}
      <Checkbox label="News and offers by email" {...field('wantsNews')} />
    </FormDialog>
  );
}
