import { getBusinessFile, listBusinessFiles } from '@contract/imports/business-files.ts';
import { islandDate } from '@domain/island-date.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { saveFile } from '@/lib/save-file.ts';

async function wholeFile(name: string): Promise<Uint8Array> {
  const parts: string[] = [];
  for (let offset: number | null = 0; offset !== null;) {
    const part: { csv: string; next: number | null } = await call(getBusinessFile, {
      params: { name },
      query: { offset },
    });
    parts.push(part.csv);
    offset = part.next;
  }
  return new TextEncoder().encode(parts.join(''));
}

/** The page packs the files, since years of pickups are more than one request may work on. */
async function download(): Promise<void> {
  const [{ zipSync }, names] = await Promise.all([import('fflate'), call(listBusinessFiles)]);
  const files: Record<string, Uint8Array> = {};
  for (const name of names) files[name] = await wholeFile(name);
  const zip = new Response(zipSync(files, { level: 1 }).slice());
  await saveFile(zip, `business-${islandDate(new Date())}.zip`);
}

export function useBusinessDownload(): UseMutationResult<void, Error, void> {
  return useMutation({ mutationFn: download, meta: { refresh: false } });
}
