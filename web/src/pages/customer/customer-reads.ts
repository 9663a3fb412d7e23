import { getSite } from '@contract/site/site.ts';
import type { QueryClient } from '@tanstack/react-query';
import { findPage, type AreaReads, type Wanted } from '@/lib/read-ahead/area-reads.ts';
import { customerSession } from '@/lib/session.ts';
import { publicRead } from '@/lib/use-public-read.ts';
import { askedIn, holdingsRead } from './holdings.ts';
import { LONE_PAGE_READS, PAGE_READS } from './page-reads.ts';
import { readsOfPlace, readsOfUnknownPlace } from './place-reads.ts';
import { placeOf, type Holdings } from './place.ts';

function signedInReads(address: URL, client: QueryClient): Wanted[] {
  const lone = findPage('/customer', LONE_PAGE_READS, address);
  if (lone) return lone.entry(lone.params.id ?? '', address.searchParams);

  const page = findPage('/customer', PAGE_READS, address)?.entry;
  if (!page) return [];
  const asked = askedIn(address.searchParams);
  const held = client.getQueryData<Holdings>(holdingsRead.queryKey);
  const ofPlace = held
    ? readsOfPlace(page, placeOf(held, asked))
    : [readsOfUnknownPlace(page, asked, client.query(holdingsRead))];
  return [holdingsRead, ...ofPlace, ...(page.general ?? [])];
}

export const READS: Required<AreaReads> = {
  session: customerSession,
  at: (address, client) => [
    ...(customerSession.person() ? signedInReads(address, client) : []),
    publicRead(getSite.path),
  ],
};
