import { packetStanding, packetTables } from '@contract/reports/packet/packet-tables.ts';
import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Letterhead } from '@/features/billing/paper/letterhead.tsx';
import { usePacket } from '@/features/reports/months/api/use-packet.ts';
import { PacketActions } from '@/features/reports/months/packet-actions.tsx';
import { PacketSection } from '@/features/reports/months/packet-section.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageHead } from '@/ui/page-head.tsx';

export function PacketPage(): ReactNode {
  const { month = '' } = useParams();
  const query = usePacket(month);
  const site = useSite();

  return (
    <div data-report className="mx-auto max-w-4xl">
      <PageHead title="Month End" />
      <div className="mb-4 flex flex-wrap items-end justify-between gap-2 print:hidden">
        <BackLink to="/admin/months">Month End</BackLink>
        {query.data && <PacketActions packet={query.data} />}
      </div>
      <Loaded query={query}>
        {(packet) => (
          <Loaded query={site}>
            {(business) => (
              <Letterhead
                business={business}
                title={`Books for ${formatDate(packet.month, 'month')}`}
                subtitle={<p>{packetStanding(packet)}</p>}
              >
                {packetTables(packet).map((table) => (
                  <PacketSection key={table.title} table={table} />
                ))}
              </Letterhead>
            )}
          </Loaded>
        )}
      </Loaded>
    </div>
  );
}
