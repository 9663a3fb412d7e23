import type { MendableReport } from '@contract/imports/report.ts';
import { useState, type ReactNode } from 'react';
import { messageOf } from '@/lib/api-error.ts';
import { plural } from '@/lib/plural.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { AllRowsCard } from './all-rows-card.tsx';
import { useImport, useImportPreview } from './api/use-import.ts';
import { ChangesCard } from './changes-card.tsx';
import { ColumnsCard } from './columns-card.tsx';
import { correctedRows, NEW_DRAFT, type Draft } from './draft.ts';
import { PreviewCard } from './preview-card.tsx';
import { ProblemsCard } from './problems-card.tsx';
import type { CustomerList } from './reading/read-list.ts';
import { TotalsCard } from './totals-card.tsx';
import { TwinsCard } from './twins-card.tsx';
import { WordsCard } from './words-card.tsx';

interface ReviewProps {
  list: CustomerList;
  fileName: string;
  onDone: (report: MendableReport) => void;
}

/** Takes one list from its first preview to its import. */
export function Review({ list, fileName, onDone }: ReviewProps): ReactNode {
  const [draft, setDraft] = useState(NEW_DRAFT);
  const preview = useImportPreview(list, draft);
  const commit = useImport(list, draft, fileName);
  // Kept when a preview fails, so that the choice which made it fail can be changed.
  const [report, setReport] = useState<MendableReport>();
  if (preview.data && preview.data !== report) setReport(preview.data);
  if (!report) return <Loaded query={preview}>{() => null}</Loaded>;

  function onChange(changes: Partial<Draft>): void {
    commit.reset();
    setDraft((before) => ({ ...before, ...changes }));
  }
  const shared = { report, draft, onChange };
  const { created, problems, changes, shown } = report;
  const hasWork = created > 0 || (draft.update === true && changes.length > 0);
  const failure = commit.error ?? preview.error;

  return (
    <>
      <ColumnsCard {...shared} />
      <AllRowsCard {...shared} error={preview.error} />
      <WordsCard {...shared} />
      <ProblemsCard {...shared} rows={correctedRows(list.rows, draft.corrected)} />
      <TwinsCard {...shared} />
      <ChangesCard {...shared} />
      <PreviewCard report={report} />
      <TotalsCard report={report} skipped={draft.skip?.length ?? 0}>
        {failure && <Callout tone="danger">{messageOf(failure)}</Callout>}
        <Button
          disabled={problems.length > 0 || !hasWork || preview.isError || preview.isPlaceholderData}
          busy={commit.isPending}
          busyLabel="Importing..."
          onClick={() =>
            commit.mutate(shown, { onSuccess: onDone, onError: () => void preview.refetch() })
          }
        >
          {created === 0 && hasWork ? 'Import Changes' : `Import ${plural(created, 'Customer')}`}
        </Button>
      </TotalsCard>
    </>
  );
}
