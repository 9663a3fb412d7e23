import { noop } from '@tanstack/react-query';
import type { CallRead } from '@/lib/read-of.ts';
import type { Read, WhichAccount } from '@/lib/read.ts';
import { placeOf, type Asked, type Holdings, type Place } from './place.ts';

/** What a page's cards will ask for. */
export interface PageReads {
  general?: Read[];
  ofProperty?: ((subscriptionId: string) => CallRead)[];
  /** Of the property, and refused to anyone but who pays for it. */
  ofPaidProperty?: ((subscriptionId: string) => CallRead)[];
  ofAccount?: ((which: WhichAccount) => CallRead)[];
}

export function readsOfPlace(
  { ofProperty = [], ofPaidProperty = [], ofAccount = [] }: PageReads,
  { property, account }: Place,
): Read[] {
  const allowed = account ? [...ofProperty, ...ofPaidProperty] : ofProperty;
  return [
    ...(property ? allowed.map((read) => read(property.id)) : []),
    ...(account ? ofAccount.map((read) => read({ accountId: account.id })) : []),
  ];
}

/**
 * Sends a page's reads together with the one that says which property and account it shows, since
 * on a weak signal each round trip counts. An id that the address leaves out is left to the server.
 * Gives the same reads under the real ids, where the cards look for them.
 */
export async function readsOfUnknownPlace(
  { ofProperty = [], ofPaidProperty = [], ofAccount = [] }: PageReads,
  asked: Asked,
  holdings: Promise<Holdings>,
): Promise<Read[]> {
  const subscriptionId = asked.subscriptionId ?? asked.lastId ?? '';
  const accountId = asked.subscriptionId ? undefined : asked.accountId;

  function send<Id>(read: (id: Id) => CallRead, id: Id): (realId: Id) => Read {
    const answer = read(id).queryFn();
    answer.catch(noop);
    return (realId) => ({ ...read(realId), queryFn: () => answer });
  }

  const forProperty = [...ofProperty, ...ofPaidProperty].map((read) => send(read, subscriptionId));
  const forAccount = ofAccount.map((read) =>
    send<WhichAccount>(read, { accountId, subscriptionId }),
  );

  const held = await holdings;
  const { property, account } = placeOf(held, asked);
  const answeredFor = held.properties.find(({ id }) => !subscriptionId || id === subscriptionId);
  const isProperty = property && property === answeredFor;
  const isAccount = account && account.id === (accountId ?? answeredFor?.accountId);
  return [
    ...(isProperty ? forProperty.map((read) => read(property.id)) : []),
    ...(isAccount ? forAccount.map((read) => read({ accountId: account.id })) : []),
  ];
}
