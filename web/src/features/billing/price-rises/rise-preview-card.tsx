import type { RiseForm, RisePreview } from '@contract/billing/price-rises.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { useProposal } from '@/lib/use-proposal.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Rows } from '@/ui/rows.tsx';
import { raising } from './api/raising.ts';
import { PAGE_SIZE, PriceRow } from './price-row.tsx';

const LEFT_OUT = {
  ends: 'Leaves before then',
  rising: 'Has a rise waiting',
  unraised: 'No monthly price to raise',
  excepted: 'Exception',
};

function summaryOf({ properties, monthlyCents, startsOn, unmailed }: RisePreview): string {
  if (properties === 0) return "This would raise nobody's price.";
  const notice =
    unmailed === 0
      ? 'Each is mailed a notice.'
      : `${plural(unmailed, 'subscription')} cannot be mailed, and will be texted or put on the call list. Call them at least 30 days before.`;
  return `${formatMoney(monthlyCents)} more a month from ${plural(properties, 'subscription')}, starting ${formatDate(startsOn)}. ${notice}`;
}

export function RisePreviewCard({
  rise,
  onDone,
}: {
  rise: RiseForm;
  onDone: () => void;
}): ReactNode {
  const [exceptIds, setExceptIds] = useState<string[]>([]);
  const [offset, setOffset] = useState(0);
  const { query, isLoading, isSaving, refusal, confirm } = useProposal(
    raising({ ...rise, exceptIds }, { offset, limit: PAGE_SIZE }),
    { isOnPage: true, onDone },
  );
  const { data } = query;

  function toggle(id: string): void {
    setExceptIds((ids) => (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]));
  }

  const announce = data && data.properties > 0 && (
    <DialogButton label="Announce the Rise" variant="primary">
      {(close) => (
        <ConfirmDialog
          title="Announce this rise?"
          confirmLabel="Mail the Notices"
          busy={isSaving}
          disabled={isLoading && !isSaving}
          error={refusal}
          onConfirm={confirm}
          onClose={close}
        >
          <p>{summaryOf(data)}</p>
          <p>You can undo it until it starts.</p>
        </ConfirmDialog>
      )}
    </DialogButton>
  );

  return (
    <Card title="Who Pays What" actions={announce}>
      <Loaded query={query}>
        {(preview) => (
          <div aria-busy={isLoading}>
            <p role="status" className="mb-4 font-medium">
              {summaryOf(preview)}
            </p>
            {preview.pricedByPickup > 0 && (
              <Callout className="mb-4" title="Prices for each pickup do not rise">
                {plural(preview.pricedByPickup, 'subscription here pays', 'subscriptions here pay')}{' '}
                for pickups on call or after checkouts. Change those prices on the
                subscription&apos;s page.
              </Callout>
            )}
            <Rows>
              {preview.rows.map(({ leftOutFor, ...price }) => (
                <PriceRow
                  key={price.subscriptionId}
                  price={price}
                  startsOn={preview.startsOn}
                  leftOut={leftOutFor && LEFT_OUT[leftOutFor]}
                >
                  {(leftOutFor ?? 'excepted') === 'excepted' && (
                    <Button
                      variant="secondary"
                      size="sm"
                      onClick={() => toggle(price.subscriptionId)}
                    >
                      {leftOutFor ? 'Include' : 'Leave Out'}
                    </Button>
                  )}
                </PriceRow>
              ))}
            </Rows>
            <Pager offset={offset} limit={PAGE_SIZE} total={preview.total} onChange={setOffset} />
          </div>
        )}
      </Loaded>
    </Card>
  );
}
