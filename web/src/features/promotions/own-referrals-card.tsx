import { linkWithCode } from '@contract/promotions/code.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { copyLink } from '@/lib/copy-link.ts';
import { plural } from '@/lib/plural.ts';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useOwnReferrals } from './api/use-own-referrals.ts';

/** Draws nothing while referrals are off. */
export function OwnReferralsCard({ accountId }: { accountId: string }): ReactNode {
  const referrals = useOwnReferrals(accountId).data;
  if (!referrals?.offer) return null;

  const { waiting, earnedCents } = referrals;
  const { code, rewardCents, friendCents, mostAYear } = referrals.offer;
  const url = linkWithCode(window.location.origin, code);
  return (
    <Card
      title="Refer a Friend"
      description={
        <>
          {friendCents > 0 &&
            `A friend who signs up with your link gets ${formatMoney(friendCents)} off. `}
          You get a credit of {formatMoney(rewardCents)} once your friend has had a pickup and has
          paid, for up to {plural(mostAYear, 'new customer')} a year.
        </>
      }
    >
      <div className="space-y-3">
        <TextField
          label="Your referral link"
          hint={`Or they can type the code ${code}.`}
          readOnly
          value={url}
          onFocus={(event) => event.target.select()}
        />
        <Button variant="secondary" size="sm" onClick={() => void copyLink(url)}>
          Copy Link
        </Button>
        {earnedCents + waiting > 0 && (
          <p className="text-sm font-medium text-hill-800">
            {earnedCents > 0 && `You have earned ${formatMoney(earnedCents)}. `}
            {waiting > 0 && `${plural(waiting, 'credit is', 'credits are')} on the way.`}
          </p>
        )}
      </div>
    </Card>
  );
}
