import type { MendableReport } from '@contract/imports/report.ts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { plural } from '@/lib/plural.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { FilePicker } from './file-picker.tsx';
import { line } from './line.ts';
import { OtherSheets } from './other-sheets.tsx';
import { useReadFile, type Choice } from './reading/use-read-file.ts';
import { Review } from './review.tsx';

export function Importer(): ReactNode {
  const reading = useReadFile();
  const [done, setDone] = useState<MendableReport>();
  const { data: list, variables: choice } = reading;

  function read(next: Choice): void {
    setDone(undefined);
    reading.mutate(next);
  }

  function finish(report: MendableReport): void {
    reading.reset();
    setDone(report);
    scrollTo({ top: 0 });
  }

  return (
    <>
      <Card
        title="Your Customer List"
        description="From QuickBooks, Jobber, Google Contacts, Square or a spreadsheet of your own. Names and addresses are enough to start."
      >
        <FilePicker chosen={choice?.file.name} onChoose={(file) => read({ file })} />
        <div role="status" className="not-empty:mt-4">
          {reading.isPending && <p className="text-sm text-ink-600">Reading the file...</p>}
          {done && (
            <Callout
              tone="success"
              title={
                line(
                  done.created > 0 && `${plural(done.created, 'customer')} imported`,
                  done.updated > 0 && `${plural(done.updated, 'customer')} changed`,
                ) || 'Balances imported'
              }
            >
              Billing starts on the next 1st, or after the day that a customer has paid through.
              Check the driving order under{' '}
              <Link to="/admin/routes" className={LINK_STYLE}>
                Routes
              </Link>
              .
            </Callout>
          )}
        </div>
        {reading.error && (
          <Callout tone="danger" className="mt-4">
            {reading.error.message}
          </Callout>
        )}
      </Card>
      {list && (
        <>
          <OtherSheets list={list} onChoose={(sheet) => read({ file: choice.file, sheet })} />
          <Review
            key={reading.submittedAt}
            list={list}
            fileName={choice.file.name}
            onDone={finish}
          />
        </>
      )}
    </>
  );
}
