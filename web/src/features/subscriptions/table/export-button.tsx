import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { useExportTable, type Exported } from './api/use-export-table.ts';

export function ExportButton({ label, rows }: { label: string; rows: Exported }): ReactNode {
  const download = useExportTable();
  return (
    <Button
      variant="secondary"
      size="sm"
      busy={download.isPending}
      onClick={() => download.mutate(rows)}
    >
      <Download /> {label}
    </Button>
  );
}
