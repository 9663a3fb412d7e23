import {
  creditStorm,
  giveAllClear,
  previewAllClear,
  previewStorm,
  previewStormCredits,
  startStorm,
  type Reopening,
  type Storm,
  type StormForm,
  type StormPreview,
} from '@contract/closures/storms.ts';
import type { ResultOf } from '@contract/endpoint.ts';
import { call } from '@/lib/api.ts';
import type { Proposal } from '@/lib/use-proposal.ts';

export const CREDITS_ON_A_PAGE = 25;

export function starting(body: StormForm, onceKey: string): Proposal<StormPreview, Storm> {
  return {
    input: body,
    preview: () => call(previewStorm, { body }),
    make: ({ shown }) => call(startStorm, { query: { shown }, body: { ...body, onceKey } }),
    done: () => ({ title: 'Storm Mode Is On', description: 'Your customers are being told.' }),
  };
}

export function reopening(
  id: string,
  body: Reopening,
): Proposal<ResultOf<typeof previewAllClear>, Storm> {
  return {
    input: body,
    preview: () => call(previewAllClear, { params: { id }, body }),
    make: ({ shown }) => call(giveAllClear, { params: { id }, query: { shown }, body }),
    done: () => ({
      title: 'All-Clear Given',
      description: 'Each is being told their next pickup.',
    }),
  };
}

export function crediting(
  id: string,
  offset: number,
): Proposal<ResultOf<typeof previewStormCredits>, Storm> {
  return {
    input: offset,
    preview: () =>
      call(previewStormCredits, { params: { id }, query: { limit: CREDITS_ON_A_PAGE, offset } }),
    make: ({ shown }) => call(creditStorm, { params: { id }, query: { shown } }),
    done: () => ({
      title: 'Credits Given',
      description: 'They reach the accounts within minutes.',
    }),
  };
}
