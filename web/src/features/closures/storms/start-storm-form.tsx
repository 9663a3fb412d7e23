import type { StormPreview } from '@contract/closures/storms.ts';
import type { Area } from '@contract/settings/areas.ts';
import { formatDate } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useZodForm } from '@/lib/form.ts';
import { plural } from '@/lib/plural.ts';
import { useOnceKey } from '@/lib/use-once-key.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { starting } from '../api/storm-proposals.ts';
import { ProposalDialog } from '../proposal-dialog.tsx';
import { WhoIsTold } from '../who-is-told.tsx';
import { startingValues, typedStorm } from './typed-storm.ts';

function consequencesOf(preview: StormPreview, holdsCards: boolean): string[] {
  const { pastPickups, lateFees, suspensions } = preview;
  return [
    'The website and the portal show a banner.',
    'Late fees and the reminder ladder are held.',
    holdsCards ? 'Saved cards are not charged.' : 'Saved cards are charged as usual.',
    pastPickups > 0 &&
      `Past days: ${plural(pastPickups, 'missed pickup')} will count as lost to the storm.`,
    lateFees > 0 && `${plural(lateFees, 'late fee')} since then will be taken back.`,
    suspensions > 0 && `${plural(suspensions, 'suspension')} since then will be lifted.`,
  ].filter((line) => line !== false);
}

interface StartStormFormProps {
  /** Those that no storm has closed. */
  areas: Area[];
  isWholeIsland: boolean;
  today: string;
}

export function StartStormForm({ areas, isWholeIsland, today }: StartStormFormProps): ReactNode {
  const onceKey = useOnceKey();
  const { form, field, submit, isSubmitting, failure } = useZodForm(
    typedStorm,
    startingValues(today, isWholeIsland),
  );
  const [everyArea, holdsCards, message, areaIds] = useWatch({
    control: form.control,
    name: ['everyArea', 'holdsCards', 'message', 'areaIds'],
  });
  const { error: areasError, ...areaBox } = field('areaIds');
  const [asked, setAsked] = useState<{
    proposal: ReturnType<typeof starting>;
    first: StormPreview;
  }>();
  const close = (): void => setAsked(undefined);
  const where = everyArea
    ? 'The whole island'
    : areas
        .filter(({ id }) => areaIds.includes(id))
        .map(({ name }) => name)
        .join(', ');

  const onSubmit = submit(async (values) => {
    const proposal = starting(values, onceKey);
    setAsked({ proposal, first: await proposal.preview() });
  });

  return (
    <>
      <form noValidate className="space-y-4" onSubmit={onSubmit}>
        <FieldGroup
          label="Where"
          error={areasError}
          className="grid grid-cols-2 gap-x-3 sm:grid-cols-3"
        >
          {isWholeIsland && (
            <Checkbox label="The whole island" className="col-span-full" {...field('everyArea')} />
          )}
          {!everyArea &&
            areas.map(({ id, name }) => <Checkbox key={id} label={name} value={id} {...areaBox} />)}
        </FieldGroup>
        <TextField
          label="First day without pickups"
          type="date"
          hint="It can be a day that has passed."
          {...field('from')}
        />
        <TextArea
          label="Message"
          rows={4}
          hint="For the mail and the banner."
          {...field('message')}
        />
        <Checkbox label="Hold card charges too" {...field('holdsCards')} />
        {failure && <Callout tone="danger">{failure}</Callout>}
        <Button type="submit" busy={isSubmitting} className="max-sm:w-full">
          Preview Storm Mode
        </Button>
      </form>
      {asked && (
        <ProposalDialog
          title="Start storm mode?"
          confirmLabel="Start Storm Mode"
          danger
          {...asked}
          onDone={close}
          onClose={close}
        >
          {(preview) => (
            <>
              <Callout
                tone="warning"
                title={`${where}: no pickups from ${formatDate(preview.from, 'day')} until further notice.`}
              >
                <p className="whitespace-pre-line">{message}</p>
              </Callout>
              <WhoIsTold properties={preview.properties} ways={preview.ways} />
              <ul className="list-disc space-y-1 pl-5">
                {consequencesOf(preview, holdsCards).map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
            </>
          )}
        </ProposalDialog>
      )}
    </>
  );
}
