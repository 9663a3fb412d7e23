import { EXPORT_FILES, exportRange } from '@contract/reports/exports.ts';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { capitalise } from '@/lib/capitalise.ts';
import { useZodForm } from '@/lib/form.ts';
import { useMay } from '@/lib/use-may.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useDownload } from './api/use-download.ts';

const exportForm = exportRange.safeExtend({ file: z.enum(EXPORT_FILES) });

export function ExportCard(): ReactNode {
  const download = useDownload();
  const may = useMay();
  const files = EXPORT_FILES.filter((file) => file !== 'pickups.csv' || may('read-service'));
  const { field, submit, isSubmitting, failure } = useZodForm(exportForm, {
    file: 'subscriptions.csv',
    from: '',
    to: '',
  });

  return (
    <Card
      title="Export"
      description="A CSV file for any spreadsheet. Leave the dates empty for everything."
      className="print:hidden"
    >
      <form noValidate className="space-y-4" onSubmit={submit(download.mutateAsync)}>
        <SelectField label="Records" {...field('file')}>
          {files.map((file) => (
            <option key={file} value={file}>
              {capitalise(file.replace('.csv', ''))}
            </option>
          ))}
        </SelectField>
        <div className="grid grid-cols-1 gap-4 min-[380px]:grid-cols-2">
          <TextField label="From" type="date" {...field('from')} />
          <TextField label="To" type="date" {...field('to')} />
        </div>
        {failure && <Callout tone="danger">{failure}</Callout>}
        <Button type="submit" busy={isSubmitting} busyLabel="Preparing...">
          <Download /> Download
        </Button>
      </form>
    </Card>
  );
}
