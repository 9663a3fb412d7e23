import { downloadPacket } from '@contract/reports/months.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { saveFile } from '@/lib/save-file.ts';

async function download(month: string): Promise<void> {
  const response = await call(downloadPacket, { params: { month } });
  await saveFile(response, `packet_${month.slice(0, 7)}.csv`);
}

export function useDownloadPacket(): UseMutationResult<void, Error, string> {
  return useMutation({ mutationFn: download, meta: { refresh: false } });
}
