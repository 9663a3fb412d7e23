import { MAX_IMPORT_BYTES, UnreadableFile } from '@domain/imports/sheet.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { CustomerList } from './read-list.ts';
import type { Answer, Question } from './worker.ts';

export interface Choice {
  file: File;
  sheet?: string;
}

const PATIENCE_MS = 60_000;
const NO_READER =
  'The file could not be read. Check your connection, reload the page and try again.';

/** In a worker, so that the page stays alive while a large workbook is read. */
async function readFile({ file, sheet }: Choice): Promise<CustomerList> {
  if (file.size > MAX_IMPORT_BYTES)
    throw new UnreadableFile('That is too large. The limit is 5 MB.');
  const question: Question = { bytes: await file.arrayBuffer(), sheet };
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let timer: number | undefined;

  const { list, refusal = NO_READER } = await new Promise<Answer>((resolve) => {
    timer = setTimeout(resolve, PATIENCE_MS, {
      refusal: 'That took too long to read. Save the customer sheet alone, as CSV.',
    });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.onerror = () => resolve({});
    worker.postMessage(question);
  });
  clearTimeout(timer);
  worker.terminate();
  if (!list) throw new UnreadableFile(refusal);
  return list;
}

export function useReadFile(): UseMutationResult<CustomerList, Error, Choice> {
  return useMutation({ mutationFn: readFile, meta: { refresh: false } });
}
