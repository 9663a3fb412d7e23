import { exportCsv, type ExportFile, type exportRange } from '@contract/reports/exports.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { call } from '@/lib/api.ts';

type Download = z.output<typeof exportRange> & { file: ExportFile };

// Safari reads the file some time after the click.
const KEEP_FILE_MS = 60_000;

/** A plain link could not carry the token, so the file is fetched and then handed to the browser. */
async function download({ file, ...query }: Download): Promise<void> {
  const response = await call(exportCsv, { params: { file }, query });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = `${[file.replace('.csv', ''), query.from, query.to].filter(Boolean).join('_')}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

export function useDownload(): UseMutationResult<void, Error, Download> {
  return useMutation({ mutationFn: download, meta: { refresh: false } });
}
