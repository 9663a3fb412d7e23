import type { ReactNode } from 'react';
import { AllowanceCard } from '@/features/messages/allowance-card.tsx';
import { AreasCard } from '@/features/settings/areas-card.tsx';
import { BusinessForm } from '@/features/settings/business-form.tsx';
import { FeesForm } from '@/features/settings/fees-form.tsx';
import { PickupsForm } from '@/features/settings/pickups-form.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { ChangePasswordCard } from '@/features/sessions/staff/change-password-card.tsx';
import { useMay } from '@/lib/use-may.ts';
import { Card } from '@/ui/card.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function SettingsPage(): ReactNode {
  const site = useSite();
  if (!useMay()('settings')) {
    return (
      <>
        <PageTitle title="Settings" />
        <div className="max-w-lg">
          <ChangePasswordCard />
        </div>
      </>
    );
  }
  return (
    <>
      <PageTitle title="Settings" />
      <Columns>
        <Stack>
          <Card
            title="Business Details"
            description="Shown on the website, on invoices and in mail."
          >
            <Loaded query={site}>{(business) => <BusinessForm business={business} />}</Loaded>
          </Card>
          <AreasCard />
          <AllowanceCard />
        </Stack>
        <Stack>
          <ChangePasswordCard />
          <Card title="Fees" description="The terms of service quote these.">
            <Loaded query={site}>{(business) => <FeesForm business={business} />}</Loaded>
          </Card>
          <Card title="Pickups and Maps">
            <Loaded query={site}>{(business) => <PickupsForm business={business} />}</Loaded>
          </Card>
        </Stack>
      </Columns>
    </>
  );
}
