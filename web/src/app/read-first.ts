import { noop, type QueryClient } from '@tanstack/react-query';
import { nextTask } from '@/lib/next-task.ts';
import { createQueryClient } from '@/lib/query-client.ts';
import type { AreaReads } from '@/lib/read-ahead/area-reads.ts';
import { readerOf } from '@/lib/read-ahead/reader.ts';
import { replaceOldShell } from './replace-old-shell.ts';

const AREAS: Partial<Record<string, () => Promise<{ READS: AreaReads }>>> = {
  admin: () => import('@/pages/admin/admin-reads.ts'),
  checkout: () => import('@/pages/public/checkout-reads.ts'),
  customer: () => import('@/pages/customer/customer-reads.ts'),
  driver: () => import('@/pages/driver/driver-reads.ts'),
  pay: () => import('@/pages/public/pay-reads.ts'),
};

/**
 * Sends the first page's reads before its code is run, and on a first visit while most of that code
 * is still arriving. Gives the client that will hold the answers.
 */
export async function readFirst(): Promise<QueryClient> {
  // Without signal, the kept one will do.
  replaceOldShell().catch(noop);
  const client = createQueryClient();
  const [, area = ''] = window.location.pathname.split('/');
  const loaded = await AREAS[area]?.();
  if (loaded) readerOf(client).arrive(loaded.READS);
  // Some are sent from a task of their own, which must not wait behind the page's code.
  await nextTask();
  return client;
}
