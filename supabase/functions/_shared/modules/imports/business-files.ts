import { z } from 'zod';
import { getBusinessFile, listBusinessFiles } from '../../contract/imports/business-files.ts';
import { handle } from '../../platform/http/handle.ts';
import { BYTE_ORDER_MARK, csvLines } from '../reports/index.ts';

const part = z.object({
  headings: z.array(z.string()),
  rows: z.array(z.array(z.string().nullable())),
  next: z.int().nullable(),
});

export const businessFileEndpoints = [
  handle(listBusinessFiles, (_, { db }) => db.call('list_business_files', {}, z.array(z.string()))),

  handle(getBusinessFile, async ({ params, query: { offset = 0 } }, { db }) => {
    const { headings, rows, next } = await db.call(
      'get_business_file',
      { p_name: params.name, p_offset: offset },
      part,
    );
    return {
      csv: (offset === 0 ? BYTE_ORDER_MARK + csvLines([headings]) : '') + csvLines(rows),
      next,
    };
  }),
];
