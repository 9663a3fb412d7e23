import { z } from 'zod';
import type { ExportFile, exportRange } from '../../contract/reports/exports.ts';
import { isoDate } from '../../contract/fields.ts';
import type { RequestContext } from '../../platform/context.ts';
import { BYTE_ORDER_MARK, csvHeaders, csvLines } from './csv.ts';

type TableFile = Exclude<ExportFile, 'journal.csv'>;

const HEADINGS: Record<TableFile, string> = {
  'subscriptions.csv':
    'Subscription id,First name,Last name,Email,Phone,Address,Area,Plan,Monthly price,Start date,Status,Instructions,Last day,Billed by,Payment status,Account',
  'invoices.csv':
    'Invoice,Date,Due date,Customer,Address,Total,Paid,Status,Subscription id,Credited,Voided,Account',
  'payments.csv':
    'Date,Amount,Method,Reference,Invoice,Customer,Address,Subscription id,Account,Reason',
  'pickups.csv': 'Date,Status,Reason,Note,Extra bags,Customer,Address,Area,Subscription id',
};

const cells = z.array(z.array(z.string().nullable()));

const page = z.object({
  /** Parsed later, as `cells`, while the next page is being fetched. */
  rows: z.unknown(),
  /** Where the next page starts. Null after the last. */
  next: z.object({ day: isoDate, key: z.string() }).nullable(),
});
type Page = z.infer<typeof page>;

/**
 * Streams the CSV a page of rows at a time. A failure part way fails the download, so a file is
 * never silently incomplete.
 */
export async function exportFile(
  { db, log }: RequestContext,
  file: TableFile,
  { from, to }: z.output<typeof exportRange>,
): Promise<Response> {
  const read = (after: Page['next']): Promise<Page> =>
    db.call(
      'export_page',
      {
        p_name: file.replace('.csv', ''),
        p_from: after?.day ?? from,
        p_to: to,
        p_after_key: after?.key,
      },
      page,
    );

  let current = await read(null);
  const lines = new ReadableStream<string>({
    start: (stream) => stream.enqueue(`${BYTE_ORDER_MARK}${HEADINGS[file]}\r\n`),
    async pull(stream) {
      const { rows, next } = current;
      // The timer lets the request for the next page leave first, so that the database works on it
      // while this page is turned into CSV.
      const written = new Promise((resolve) => setTimeout(resolve)).then(() =>
        stream.enqueue(csvLines(cells.parse(rows))),
      );
      const [following] = await Promise.all([next && read(next), written]).catch(
        (error: unknown) => {
          log.error('export_broken', error, { file });
          throw error;
        },
      );
      if (following) current = following;
      else stream.close();
    },
  });
  return new Response(lines.pipeThrough(new TextEncoderStream()), { headers: csvHeaders(file) });
}
