import { blankable } from '@contract/fields.ts';
import { setReferralTerms, type ReferralTerms } from '@contract/promotions/referrals.ts';
import type { ReactNode } from 'react';
import { useZodForm } from '@/lib/form.ts';
import { hundredthsField, typedHundredths } from '@/lib/typed-fields.ts';
import { useMay } from '@/lib/use-may.ts';
import { Badge } from '@/ui/badge.tsx';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useReferralTerms, useSetReferralTerms } from './api/use-referral-terms.ts';

const { body } = setReferralTerms;
const credit = blankable(hundredthsField(body.shape.friendCents, 'Must be from 0.00 to 1,000.00'));
const typedTerms = body.extend({
  rewardCents: credit.transform((cents) => (cents === 0 ? null : cents)),
  friendCents: credit.transform((cents) => cents ?? 0),
});

function TermsForm({ rewardCents, friendCents, mostAYear }: ReferralTerms): ReactNode {
  const save = useSetReferralTerms();
  const mayEdit = useMay()('prices');
  const { field, submit, isSubmitting, failure } = useZodForm(typedTerms, {
    rewardCents: rewardCents ? typedHundredths(rewardCents) : '',
    friendCents: friendCents ? typedHundredths(friendCents) : '',
    mostAYear,
  });
  return (
    <form noValidate onSubmit={submit((terms) => save.mutateAsync(terms))}>
      <fieldset disabled={!mayEdit} className="space-y-4">
        <TextField
          label="For the Customer ($)"
          hint="Credited once their friend has had a pickup and has paid. Empty turns referrals off."
          inputMode="decimal"
          {...field('rewardCents')}
        />
        <TextField
          label="For Their Friend ($)"
          hint="Comes off the friend's first bill. Optional."
          inputMode="decimal"
          {...field('friendCents')}
        />
        <TextField
          label="Friends a Year"
          hint="The most who can use one customer's link."
          inputMode="numeric"
          {...field('mostAYear')}
        />
        {failure && <Callout tone="danger">{failure}</Callout>}
        {mayEdit && (
          <Button type="submit" busy={isSubmitting}>
            Save Referrals
          </Button>
        )}
      </fieldset>
    </form>
  );
}

export function ReferralTermsCard(): ReactNode {
  const terms = useReferralTerms();
  const badge = terms.data?.rewardCents ? <Badge tone="green">On</Badge> : <Badge>Off</Badge>;
  return (
    <Card
      title="Referrals"
      description="Each customer finds a link of their own in the portal, under Billing."
      actions={terms.data && badge}
    >
      <Loaded query={terms}>{(stored) => <TermsForm {...stored} />}</Loaded>
    </Card>
  );
}
