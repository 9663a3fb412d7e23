import type { Account } from '@contract/accounts/accounts.ts';
import { withdrawMove } from '@contract/accounts/ownership.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { capitalise } from '@/lib/capitalise.ts';
import { changeOf } from '@/lib/change.ts';
import { Badge } from '@/ui/badge.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { ChangeDialog } from '@/ui/change-dialog.tsx';
import { DialogMenu, type DialogItem } from '@/ui/dialog-menu.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Row } from '@/ui/rows.tsx';
import { ShortList } from '@/ui/short-list.tsx';
import { MoveDialog } from './move-dialog.tsx';

interface PropertyRowProps {
  accountId: string;
  property: Account['properties'][number];
}

function PropertyRow({ accountId, property }: PropertyRowProps): ReactNode {
  const { subscriptionId, address, status, plans, monthlyPriceCents, endDate, movesOn } = property;
  const move: DialogItem = {
    label: 'Move to a New Owner',
    needs: 'customers',
    dialog: (close) => <MoveDialog accountId={accountId} property={property} onClose={close} />,
  };
  const withdraw: DialogItem = {
    label: 'Withdraw the Move',
    needs: 'customers',
    dialog: (close) => (
      <ChangeDialog
        title="Withdraw the move?"
        confirmLabel="Withdraw Move"
        done={{ title: 'Move Withdrawn' }}
        change={changeOf(withdrawMove, { params: { id: subscriptionId } })}
        onClose={close}
      >
        <p className="wrap-anywhere">{address} stays on this account.</p>
      </ChangeDialog>
    ),
  };

  return (
    <Row
      title={
        <span className="flex flex-wrap items-center gap-x-2">
          <Link to={`/admin/subscriptions/${subscriptionId}`} className={LINK_STYLE}>
            {address}
          </Link>
          {status !== 'active' && <Badge>{capitalise(status)}</Badge>}
          {endDate && status !== 'cancelled' && (
            <Badge tone="yellow">Ends {formatDate(endDate, 'short')}</Badge>
          )}
          {movesOn && <Badge tone="blue">New owner from {formatDate(movesOn, 'short')}</Badge>}
        </span>
      }
      detail={`${plans.join(', ')} · ${formatMoney(monthlyPriceCents)} a month`}
    >
      <div className="-mr-2">
        <DialogMenu label={`More for ${address}`} items={[movesOn ? withdraw : move]} />
      </div>
    </Row>
  );
}

export function PropertiesCard({
  account: { id, properties },
  actions,
}: {
  account: Account;
  actions: ReactNode;
}): ReactNode {
  return (
    <Card title="Properties" actions={actions}>
      {properties.length === 0 && <EmptyState>This account pays for no property now.</EmptyState>}
      <ShortList label="properties" first={5}>
        {properties.map((property) => (
          <PropertyRow key={property.subscriptionId} accountId={id} property={property} />
        ))}
      </ShortList>
    </Card>
  );
}
