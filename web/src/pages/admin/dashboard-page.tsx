import { formatDate } from '@domain/format-date.ts';
import { FilePenLine, Tags, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { BillingWarnings } from '@/features/billing/charges/billing-warnings.tsx';
import { OverdueFigure } from '@/features/billing/charges/overdue-figure.tsx';
import { StormCallout } from '@/features/closures/storms/storm-callout.tsx';
import { FirstStepsCard } from '@/features/imports/first-steps-card.tsx';
import { BounceWarning } from '@/features/messages/bounce-warning.tsx';
import { TrucksCard } from '@/features/pickups/board/trucks-card.tsx';
import { useDaySoFar } from '@/features/reports/dashboard/api/use-day-so-far.ts';
import { Figures } from '@/features/reports/dashboard/figures.tsx';
import { MoneyIn } from '@/features/reports/dashboard/money-in.tsx';
import { MonthsCard } from '@/features/reports/dashboard/months-card.tsx';
import { OperationsWarnings } from '@/features/reports/dashboard/operations-warnings.tsx';
import { UnroutedWarning } from '@/features/routes/unrouted-warning.tsx';
import { InvitationCallout } from '@/features/subscriptions/editor/invitation-callout.tsx';
import { useMay } from '@/lib/use-may.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Card } from '@/ui/card.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { NeedsAnswerCard } from './needs-answer-card.tsx';

const QUICK_ACTIONS = [
  { to: '/admin/content', label: 'Edit Homepage Content', icon: FilePenLine, needs: 'website' },
  { to: '/admin/plans', label: 'Update Pricing Plans', icon: Tags, needs: 'prices' },
  { to: '/admin/subscriptions', label: 'Manage Subscriptions', icon: Users, needs: 'customers' },
] as const;

export function DashboardPage(): ReactNode {
  const may = useMay();
  const today = useDaySoFar().data?.date;
  const actions = QUICK_ACTIONS.filter(({ needs }) => may(needs));

  return (
    <>
      <PageTitle title="Dashboard" description={today ? formatDate(today, 'day') : 'Today'} />
      {may('customers') && <InvitationCallout />}
      <Stack>
        {may('dispatch') && <StormCallout />}
        <OperationsWarnings />
        <BounceWarning />
        <BillingWarnings />
        {may('settings') && <FirstStepsCard />}
        {may('dispatch') && <UnroutedWarning />}
        <div className="grid grid-cols-2 gap-3 max-sm:*:last:col-span-2 sm:grid-cols-3 md:gap-4">
          <MoneyIn />
          <OverdueFigure />
        </div>
        {may('read-service') ? (
          <Columns>
            <TrucksCard />
            <NeedsAnswerCard />
          </Columns>
        ) : (
          <NeedsAnswerCard />
        )}
        <Figures />
        <MonthsCard />
        {actions.length > 0 && (
          <Card title="Quick Actions">
            <div className="grid gap-2 sm:flex sm:flex-wrap">
              {actions.map(({ to, label, icon: Icon }) => (
                <ButtonLink key={to} to={to} size="md">
                  <Icon /> {label}
                </ButtonLink>
              ))}
            </div>
          </Card>
        )}
      </Stack>
    </>
  );
}
