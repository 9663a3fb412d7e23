import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useDeposit } from '@/features/billing/deposits/api/use-deposit.ts';
import { DepositView } from '@/features/billing/deposits/deposit-view.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { Loaded } from '@/ui/loaded.tsx';

export function DepositPage(): ReactNode {
  const { id = '' } = useParams();
  const businessName = useSite().data?.businessName;
  return (
    <>
      <div className="print:hidden">
        <BackLink to="/admin/deposits">Checks In</BackLink>
      </div>
      <Loaded query={useDeposit(id)}>
        {(deposit) => <DepositView deposit={deposit} businessName={businessName} />}
      </Loaded>
    </>
  );
}
