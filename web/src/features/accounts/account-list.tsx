import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { describeBalance } from '@/lib/describe-balance.ts';
import { plural } from '@/lib/plural.ts';
import { offsetIn, useAddressState } from '@/lib/use-address-state.ts';
import { Badge } from '@/ui/badge.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { SURFACE } from '@/ui/card.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { SearchField } from '@/ui/search-field.tsx';
import { useAccounts } from './api/use-accounts.ts';
import { describeAccount } from './describe-account.ts';

const PAGE_SIZE = 25;

export function AccountList(): ReactNode {
  const [params, setParams] = useAddressState();
  const q = params.get('q') ?? '';
  const offset = offsetIn(params);
  const accounts = useAccounts({ q, offset, limit: PAGE_SIZE });

  function turnTo(next: number): void {
    setParams({ offset: next });
    window.scrollTo({ top: 0 });
  }

  return (
    <>
      <div role="search" className="mb-3">
        <SearchField
          label="Search accounts"
          placeholder="Name, account number or address"
          value={q}
          onSearch={(typed) => setParams({ q: typed, offset: null })}
        />
      </div>
      <Loaded query={accounts}>
        {({ rows, total }) => (
          <div aria-busy={accounts.isPlaceholderData} className="space-y-3">
            <div role="status" className="text-sm text-ink-600">
              {total > 0 ? (
                plural(total, 'account')
              ) : (
                <EmptyState>{q ? 'No accounts match your search.' : 'No accounts yet.'}</EmptyState>
              )}
            </div>
            <div className={`${SURFACE} p-4 sm:p-5`} hidden={rows.length === 0}>
              <Rows label="Accounts">
                {rows.map((account) => (
                  <Row
                    key={account.id}
                    title={
                      <Link to={`/admin/accounts/${account.id}`} className={LINK_STYLE}>
                        {account.name}
                      </Link>
                    }
                    detail={`${describeAccount(account)} · by ${account.billingMethod}`}
                  >
                    {account.pastGraceCents > 0 && (
                      <Badge tone="red">{formatMoney(account.pastGraceCents)} overdue</Badge>
                    )}
                    <span className={account.balanceCents ? 'font-semibold' : 'text-ink-600'}>
                      {describeBalance(account.balanceCents)}
                    </span>
                  </Row>
                ))}
              </Rows>
            </div>
            <Pager offset={offset} limit={PAGE_SIZE} total={total} onChange={turnTo} />
          </div>
        )}
      </Loaded>
    </>
  );
}
