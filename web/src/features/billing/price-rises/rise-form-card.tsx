import { riseForm, type RiseForm } from '@contract/billing/price-rises.ts';
import { formatDate } from '@domain/format-date.ts';
import { firstOfMonth, type IslandDate } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useZodForm } from '@/lib/form.ts';
import { plural } from '@/lib/plural.ts';
import { hundredthsField } from '@/lib/typed-fields.ts';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextField } from '@/ui/text-field.tsx';

const typedRise = z
  .object({
    planId: z.string(),
    areaId: z.string(),
    unit: z.enum(['percent', 'dollars']),
    rise: hundredthsField(riseForm.shape.amountCents),
    startsOn: z.string(),
  })
  .refine(
    ({ unit, rise }) => unit === 'dollars' || riseForm.shape.basisPoints.safeParse(rise).success,
    {
      path: ['rise'],
      error: 'Must be 100% at most',
    },
  );

function optionsOf(choices: { id: string; name: string }[] = []): ReactNode {
  return choices.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}

interface RiseFormCardProps {
  earliestStart: IslandDate;
  plans?: { id: string; name: string }[];
  areas?: { id: string; name: string }[];
  subscriptionIds?: string[];
  /** Null once the form is edited, since the preview is then of something else. */
  onPreview: (rise: RiseForm | null) => void;
}

export function RiseFormCard(props: RiseFormCardProps): ReactNode {
  const { earliestStart, plans, areas, subscriptionIds, onPreview } = props;
  const { field, submit } = useZodForm(typedRise, {
    planId: '',
    areaId: '',
    unit: 'percent',
    rise: '',
    startsOn: earliestStart,
  });
  const firsts = Array.from({ length: 12 }, (_, months) => firstOfMonth(earliestStart, months));
  const preview = submit(({ planId, areaId, unit, rise, startsOn }) =>
    onPreview({
      planId: planId || undefined,
      areaId: areaId || undefined,
      subscriptionIds,
      startsOn,
      ...(unit === 'percent' ? { basisPoints: rise } : { amountCents: rise }),
    }),
  );

  return (
    <Card
      title={
        subscriptionIds
          ? `A New Rise for ${plural(subscriptionIds.length, 'Selected Subscription')}`
          : 'A New Rise'
      }
    >
      <form noValidate onSubmit={preview} onChange={() => onPreview(null)}>
        <div className="mb-4 grid grid-cols-1 gap-4 sm:grid-cols-2 xl:grid-cols-5">
          <TextField label="Raise By" inputMode="decimal" autoComplete="off" {...field('rise')} />
          <SelectField label="Unit" {...field('unit')}>
            <option value="percent">Percent</option>
            <option value="dollars">Dollars a plan</option>
          </SelectField>
          <SelectField label="From" {...field('startsOn')}>
            {optionsOf(firsts.map((id) => ({ id, name: formatDate(id) })))}
          </SelectField>
          <SelectField label="Plan" {...field('planId')}>
            <option value="">Every plan</option>
            {optionsOf(plans)}
          </SelectField>
          <SelectField label="Area" {...field('areaId')}>
            <option value="">Every area</option>
            {optionsOf(areas)}
          </SelectField>
        </div>
        <Button type="submit" variant="secondary">
          See Who Pays What
        </Button>
      </form>
    </Card>
  );
}
