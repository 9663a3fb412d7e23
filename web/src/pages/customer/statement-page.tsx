import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { StatementView } from '@/features/billing/statements/statement-view.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { PortalFrame } from './portal-frame.tsx';

export function StatementPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <PortalFrame>
      <StatementView viewer="customer" id={id} business={useSite()} />
    </PortalFrame>
  );
}
