import { linkWithCode } from '@contract/promotions/code.ts';
import type { Promotion } from '@contract/promotions/promotions.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { copyLink } from '@/lib/copy-link.ts';
import { plural } from '@/lib/plural.ts';
import { Badge, type Tone } from '@/ui/badge.tsx';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Row } from '@/ui/rows.tsx';
import { ShortList } from '@/ui/short-list.tsx';
import { useEndPromotion, usePromotions } from './api/use-promotions.ts';
import { PromotionDialog } from './promotion-dialog.tsx';

const STATUSES: Record<Promotion['status'], [string, Tone]> = {
  coming: ['Not begun', 'blue'],
  running: ['Running', 'green'],
  'used-up': ['Used up', 'yellow'],
  expired: ['Expired', 'grey'],
  ended: ['Ended', 'grey'],
};

function describeOffer({ amountCents, percent, startsOn, endsOn }: Promotion): string {
  const amount = formatMoney(amountCents);
  const credit = percent ? `${percent}% of a month, up to ${amount}` : amount;
  const lastDay = endsOn ? ` to ${formatDate(endsOn, 'short')}` : '';
  return `${credit}, from ${formatDate(startsOn, 'short')}${lastDay}`;
}

function describeUse({ uses, mostUses, held, givenCents }: Promotion): string {
  const used = mostUses ? `${uses} of ${plural(mostUses, 'use')}` : plural(uses, 'use');
  return `${used}, ${formatMoney(givenCents)} given${held > 0 ? `, ${held} held` : ''}`;
}

function PromotionRow({ promotion }: { promotion: Promotion }): ReactNode {
  const { id, code, status } = promotion;
  const end = useEndPromotion(id);
  const [label, tone] = STATUSES[status];
  return (
    <Row
      className="*:first:basis-64"
      title={
        <>
          <span className="mr-1">{code}</span> <Badge tone={tone}>{label}</Badge>
        </>
      }
      detail={
        <>
          <p>{describeOffer(promotion)}</p>
          <p>{describeUse(promotion)}</p>
        </>
      }
    >
      {(status === 'running' || status === 'coming') && (
        <Button
          variant="quiet"
          size="sm"
          onClick={() => void copyLink(linkWithCode(window.location.origin, code))}
        >
          Copy Link
        </Button>
      )}
      {status !== 'ended' && (
        <ConfirmButton
          label="End"
          confirmLabel="End Code"
          needs="prices"
          title={`End ${code}?`}
          danger
          action={end}
        >
          No new signup can use it. Credits already given stay, and so does that of a signup under
          way. You can make a new code of the same name.
        </ConfirmButton>
      )}
    </Row>
  );
}

export function PromotionsCard(): ReactNode {
  const add = (
    <DialogButton label="New Code" needs="prices">
      {(close) => <PromotionDialog onClose={close} />}
    </DialogButton>
  );
  return (
    <Card title="Promotion Codes" actions={add}>
      <Loaded query={usePromotions()}>
        {(promotions) =>
          promotions.length === 0 ? (
            <EmptyState>No codes yet.</EmptyState>
          ) : (
            <ShortList label="codes" first={8}>
              {promotions.map((promotion) => (
                <PromotionRow key={promotion.id} promotion={promotion} />
              ))}
            </ShortList>
          )
        }
      </Loaded>
    </Card>
  );
}
