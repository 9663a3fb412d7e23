import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { describeBalance } from '@/lib/describe-balance.ts';
import { offsetIn, useAddressState } from '@/lib/use-address-state.ts';
import { Badge } from '@/ui/badge.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { SURFACE } from '@/ui/card.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { SearchField } from '@/ui/search-field.tsx';
import { SearchResults } from '@/ui/search-results.tsx';
import { useAccounts } from './api/use-accounts.ts';
import { describeAccount } from './describe-account.ts';

const PAGE_SIZE = 25;

export function AccountList(): ReactNode {
  const [params, setParams] = useAddressState();
  const q = params.get('q') ?? '';
  const offset = offsetIn(params);
  const accounts = useAccounts({ q, offset, limit: PAGE_SIZE });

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
      <SearchResults
        query={accounts}
        limit={PAGE_SIZE}
        noun="account"
        empty={q ? 'No accounts match your search.' : 'No accounts yet.'}
      >
        {(rows) => (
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
        )}
      </SearchResults>
    </>
  );
}
