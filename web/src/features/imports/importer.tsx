import type { ImportReport } from '@contract/imports/import.ts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { messageOf } from '@/lib/api-error.ts';
import { plural } from '@/lib/plural.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { useImport, type Upload } from './api/use-import.ts';
import { ColumnsCard } from './columns-card.tsx';
import { FilePicker } from './file-picker.tsx';
import { OtherSheets } from './other-sheets.tsx';
import { PreviewCard } from './preview-card.tsx';
import { ProblemsCard } from './problems-card.tsx';

export function Importer(): ReactNode {
  const preview = useImport(true);
  const commit = useImport(false);
  // Kept while the next preview loads, so that the list being changed keeps the focus.
  const [report, setReport] = useState<ImportReport>();
  const upload = preview.variables;
  const error = preview.error ?? commit.error;

  function read(next: Upload): void {
    commit.reset();
    preview.mutate(next, { onSuccess: setReport, onError: () => setReport(undefined) });
  }

  function chooseFile(file: File): void {
    const isMended = file.name === upload?.file.name;
    if (!isMended) setReport(undefined);
    read({ ...(isMended && upload), file });
  }

  function finish(): void {
    preview.reset();
    setReport(undefined);
  }

  return (
    <>
      <Card
        title="Your Customer List"
        description="It needs a name, an address, a plan and a start date. Email, phone, area, status, monthly price and instructions are read too."
      >
        <FilePicker chosen={upload?.file.name} onChoose={chooseFile} />
        <div role="status" className="not-empty:mt-4">
          {preview.isPending && !report && (
            <p className="text-sm text-ink-600">Reading the file...</p>
          )}
          {commit.data && (
            <Callout tone="success" title={`${plural(commit.data.created, 'customer')} imported`}>
              They are billed by invoice from the next 1st. Put them in driving order under{' '}
              <Link to="/admin/routes" className={LINK_STYLE}>
                Routes
              </Link>
              .
            </Callout>
          )}
        </div>
        {error && (
          <Callout tone="danger" className="mt-4">
            {messageOf(error)}
          </Callout>
        )}
      </Card>
      {upload && report && (
        <>
          <OtherSheets report={report} onChoose={(sheet) => read({ file: upload.file, sheet })} />
          {report.problems.length > 0 && <ProblemsCard problems={report.problems} />}
          <ColumnsCard report={report} upload={upload} onChange={read} />
          <PreviewCard
            report={report}
            action={
              <Button
                disabled={preview.isPending || report.problems.length > 0 || report.created === 0}
                busy={commit.isPending}
                busyLabel="Importing..."
                onClick={() => commit.mutate(upload, { onSuccess: finish })}
              >
                Import {plural(report.created, 'Customer')}
              </Button>
            }
          />
        </>
      )}
    </>
  );
}
