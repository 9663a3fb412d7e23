import type { Billing } from '@contract/billing/billing.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Rows } from '@/ui/rows.tsx';
import { ChargeDialog } from './charge-dialog.tsx';
import { ChargeRow } from './charge-row.tsx';

const PAGE_SIZE = 6;

export function ChargesCard({ billing }: { billing: UseQueryResult<Billing> }): ReactNode {
  const [offset, setOffset] = useState(0);
  const { data } = billing;

  const add = data && (
    <DialogButton label="Add" needs="payments" aria-label="Add a charge or credit">
      {(close) => <ChargeDialog billing={data} onClose={close} />}
    </DialogButton>
  );
  return (
    <Card title="Charges and Credits" actions={add}>
      <Loaded query={billing}>
        {({ charges, nextCharge }) => (
          <>
            {charges.length === 0 && (
              <p className="text-sm text-ink-600">No extras, credits or late fees.</p>
            )}
            <Rows>
              {charges.slice(offset, offset + PAGE_SIZE).map((charge) => (
                <ChargeRow
                  key={charge.id}
                  viewer="office"
                  charge={charge}
                  hasNextInvoice={nextCharge !== null}
                />
              ))}
            </Rows>
            <Pager
              label="Pages of charges"
              offset={offset}
              limit={PAGE_SIZE}
              total={charges.length}
              onChange={setOffset}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}
