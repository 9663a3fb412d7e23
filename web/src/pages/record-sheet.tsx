import type { Pickup } from '@contract/pickups/pickups.ts';
import { formatDate } from '@domain/format-date.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Letterhead } from '@/features/billing/paper/letterhead.tsx';
import { PickupRecord } from '@/features/pickups/record/pickup-record.tsx';
import { recordMonth } from '@/features/pickups/record/record-month.ts';
import { MonthStepper } from '@/features/reports/month-stepper.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import type { Authoriser } from '@/lib/session.ts';
import { Loaded } from '@/ui/loaded.tsx';
import { PageHead } from '@/ui/page-head.tsx';
import { PrintButton } from '@/ui/print-button.tsx';

interface RecordSheetProps {
  address: string;
  pickups: UseQueryResult<Pickup[]>;
  session: Authoriser;
}

/** A property's monthly record, as the portal and the office both print it. */
export function RecordSheet({ address, pickups, session }: RecordSheetProps): ReactNode {
  const [params] = useSearchParams();
  return (
    <Loaded query={useSite()}>
      {(site) => {
        const month = recordMonth(params, site.today);
        const name = formatDate(month, 'month');
        return (
          <>
            <PageHead title={`Pickup record, ${address}, ${name}`} />
            <div className="mb-4 flex flex-wrap gap-2 print:hidden">
              <MonthStepper month={month} />
              <PrintButton variant="secondary" size="sm" className="ml-auto">
                Print or Save as PDF
              </PrintButton>
            </div>
            <Letterhead business={site} title="Pickup Record" subtitle={name}>
              <Loaded query={pickups}>
                {(all) => (
                  <PickupRecord {...{ address, month, session }} pickups={all} today={site.today} />
                )}
              </Loaded>
            </Letterhead>
          </>
        );
      }}
    </Loaded>
  );
}
