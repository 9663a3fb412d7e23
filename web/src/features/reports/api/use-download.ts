import { exportCsv, type ExportFile, type exportRange } from '@contract/reports/exports.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { call } from '@/lib/api.ts';
import { saveFile } from '@/lib/save-file.ts';

type Download = z.output<typeof exportRange> & { file: ExportFile };

async function download({ file, ...query }: Download): Promise<void> {
  const name = [file.replace('.csv', ''), query.from, query.to].filter(Boolean).join('_');
  await saveFile(await call(exportCsv, { params: { file }, query }), `${name}.csv`);
}

export function useDownload(): UseMutationResult<void, Error, Download> {
  return useMutation({ mutationFn: download, meta: { refresh: false } });
}
