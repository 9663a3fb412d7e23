import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { StatementView } from '@/features/billing/statements/statement-view.tsx';
import { useSite } from '@/features/site/api/use-site.ts';

export function StatementPage(): ReactNode {
  const { id = '' } = useParams();
  return <StatementView viewer="office" id={id} business={useSite()} />;
}
