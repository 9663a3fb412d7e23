import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '@/lib/api-error.ts';
import { useMay } from '@/lib/use-may.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { useBusinessDownload } from './api/use-business-download.ts';

export function BusinessDownloadCard(): ReactNode {
  const download = useBusinessDownload();
  const may = useMay();
  if (!may('import')) return null;
  return (
    <Card
      title="Your Whole Business"
      description="All your records as CSV files, in one zip. Its customers.csv can be imported again, with balances and routes. It holds gate codes, so keep it safe."
      className="print:hidden"
    >
      {download.error && (
        <Callout tone="danger" className="mb-4">
          {messageOf(download.error)}
        </Callout>
      )}
      <Button
        variant="secondary"
        busy={download.isPending}
        busyLabel="Gathering..."
        onClick={() => download.mutate()}
      >
        <Download /> Save Everything
      </Button>
    </Card>
  );
}
