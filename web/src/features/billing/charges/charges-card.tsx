import type { Billing } from '@contract/billing/billing.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PagedRows } from '@/ui/paged-rows.tsx';
import { ChargeDialog } from './charge-dialog.tsx';
import { ChargeRow } from './charge-row.tsx';

const PAGE_SIZE = 6;

export function ChargesCard({ billing }: { billing: UseQueryResult<Billing> }): ReactNode {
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
            <PagedRows label="Charges" items={charges} limit={PAGE_SIZE}>
              {(charge) => (
                <ChargeRow
                  key={charge.id}
                  viewer="office"
                  charge={charge}
                  hasNextInvoice={nextCharge !== null}
                />
              )}
            </PagedRows>
          </>
        )}
      </Loaded>
    </Card>
  );
}
