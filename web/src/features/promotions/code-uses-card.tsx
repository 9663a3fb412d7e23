import type { CodeUse } from '@contract/promotions/promotions.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Badge } from '@/ui/badge.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { useCodeUses } from './api/use-code-uses.ts';
import { usePromotions } from './api/use-promotions.ts';

const LIMIT = 20;

function describeCode({ code, referral }: CodeUse): string {
  if (!referral) return code;
  const { name, rewardCents, isRewarded } = referral;
  if (rewardCents === null) return `Referred by ${name}. Already a customer, so no reward`;
  return `Referred by ${name}, ${isRewarded ? 'who was given' : 'who is yet to earn'} ${formatMoney(rewardCents)}`;
}

function UseRow({ use }: { use: CodeUse }): ReactNode {
  const link = (
    <Link to={`/admin/subscriptions/${use.subscriptionId}`} className={LINK_STYLE}>
      {use.name}
    </Link>
  );
  return (
    <Row title={link} detail={`${formatDate(use.date, 'short')} · ${describeCode(use)}`}>
      {use.isHeld && <Badge tone="yellow">Held</Badge>}
      {formatMoney(use.amountCents)}
    </Row>
  );
}

export function CodeUsesCard(): ReactNode {
  const [query, setQuery] = useState<{ promotionId?: string; offset: number }>({ offset: 0 });
  const promotions = usePromotions().data ?? [];
  const filter = (
    <SelectField
      label="Filter by code"
      hideLabel
      value={query.promotionId ?? ''}
      onChange={({ target }) => setQuery({ promotionId: target.value || undefined, offset: 0 })}
    >
      <option value="">Codes and referrals</option>
      {promotions.map(({ id, code, status }) => (
        <option key={id} value={id}>
          {status === 'ended' ? `${code} (ended)` : code}
        </option>
      ))}
    </SelectField>
  );
  return (
    <Card title="Who Used One" actions={filter}>
      <Loaded query={useCodeUses({ limit: LIMIT, ...query })}>
        {({ rows, total }) => (
          <>
            {total === 0 && <EmptyState>Nobody yet.</EmptyState>}
            <Rows>
              {rows.map((use) => (
                <UseRow key={use.subscriptionId} use={use} />
              ))}
            </Rows>
            <Pager
              offset={query.offset}
              limit={LIMIT}
              total={total}
              onChange={(offset) => setQuery({ ...query, offset })}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}
