import type { Packet } from '@contract/reports/months.ts';
import { lastOfMonth } from '@domain/island-date.ts';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '@/lib/api-error.ts';
import { toastFailure } from '@/lib/toast.ts';
import { useMay } from '@/lib/use-may.ts';
import { Button } from '@/ui/button.tsx';
import { PrintButton } from '@/ui/print-button.tsx';
import { useDownload } from '../api/use-download.ts';
import { useDownloadPacket } from './api/use-download-packet.ts';
import { CloseMonthButton } from './close-month-button.tsx';

const SAY_WHY = { onError: (error: Error) => toastFailure('Download Failed', messageOf(error)) };

export function PacketActions({ packet }: { packet: Packet }): ReactNode {
  const may = useMay();
  const tables = useDownloadPacket();
  const journal = useDownload();
  const { month, status } = packet;
  const range = { from: month, to: lastOfMonth(month) };

  return (
    <div className="flex flex-wrap gap-2">
      <PrintButton variant="secondary" size="sm" />
      <Button
        variant="secondary"
        size="sm"
        busy={tables.isPending}
        onClick={() => tables.mutate(month, SAY_WHY)}
      >
        <Download /> <span className="sr-only">Download</span> Packet
      </Button>
      {may('export') && (
        <Button
          variant="secondary"
          size="sm"
          busy={journal.isPending}
          onClick={() => journal.mutate({ file: 'journal.csv', ...range }, SAY_WHY)}
        >
          <Download /> <span className="sr-only">Download</span> Journal
        </Button>
      )}
      {status === 'ended' && may('close-month') && <CloseMonthButton packet={packet} />}
    </div>
  );
}
