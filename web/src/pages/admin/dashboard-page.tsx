import { FilePenLine, Tags, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { BillingWarnings } from '@/features/billing/charges/billing-warnings.tsx';
import { InvitationCallout } from '@/features/subscriptions/editor/invitation-callout.tsx';
import { Figures } from '@/features/reports/dashboard/figures.tsx';
import { MonthsCard } from '@/features/reports/dashboard/months-card.tsx';
import { OperationsWarnings } from '@/features/reports/dashboard/operations-warnings.tsx';
import { UnroutedWarning } from '@/features/routes/unrouted-warning.tsx';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Card } from '@/ui/card.tsx';
import { Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

const QUICK_ACTIONS = [
  { to: '/admin/content', label: 'Edit Homepage Content', icon: FilePenLine },
  { to: '/admin/plans', label: 'Update Pricing Plans', icon: Tags },
  { to: '/admin/subscriptions', label: 'Manage Subscriptions', icon: Users },
];

export function DashboardPage(): ReactNode {
  return (
    <>
      <PageTitle title="Dashboard" />
      <InvitationCallout />
      <Stack>
        <OperationsWarnings />
        <BillingWarnings />
        <UnroutedWarning />
        <Figures />
        <MonthsCard />
        <Card title="Quick Actions">
          <div className="grid gap-2 sm:flex sm:flex-wrap">
            {QUICK_ACTIONS.map(({ to, label, icon: Icon }) => (
              <ButtonLink key={to} to={to} size="md">
                <Icon /> {label}
              </ButtonLink>
            ))}
          </div>
        </Card>
      </Stack>
    </>
  );
}
