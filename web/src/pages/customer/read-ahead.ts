import { noop, type QueryClient } from '@tanstack/react-query';
import type { Read, WhichAccount } from '@/lib/read.ts';
import { placeOf, type Asked, type Holdings } from './place.ts';

/** What a page's cards will ask for. */
export interface PageReads {
  general?: Read[];
  ofProperty?: ((subscriptionId: string) => Read)[];
  ofAccount?: ((which: WhichAccount) => Read)[];
}

/**
 * Sends a page's reads together with the one that says which property and account it shows, since
 * on a weak signal each round trip counts. An id that the address leaves out is left to the server.
 * The answers are then filed under the real ids, where the cards find them.
 */
export function readAhead(
  client: QueryClient,
  { general = [], ofProperty = [], ofAccount = [] }: PageReads,
  asked: Asked,
  holdings: Promise<Holdings>,
): void {
  const subscriptionId = asked.subscriptionId ?? asked.lastId ?? '';
  const accountId = asked.subscriptionId ? undefined : asked.accountId;

  // A refusal matters only if a card comes to show it.
  const keep = (read: Read): void => void client.query(read).catch(noop);

  function send<Id>(read: (id: Id) => Read, id: Id): (realId: Id) => void {
    const answer = read(id).queryFn();
    answer.catch(noop);
    return (realId) => keep({ ...read(realId), queryFn: () => answer });
  }

  for (const read of general) keep(read);
  const forProperty = ofProperty.map((read) => send(read, subscriptionId));
  const forAccount = ofAccount.map((read) =>
    send<WhichAccount>(read, { accountId, subscriptionId }),
  );

  function fileAnswers(held: Holdings): void {
    const { property, account } = placeOf(held, asked);
    const answeredFor = held.properties.find(({ id }) => !subscriptionId || id === subscriptionId);
    if (property && property === answeredFor) {
      for (const file of forProperty) file(property.id);
    }
    if (account && account.id === (accountId ?? answeredFor?.accountId)) {
      for (const file of forAccount) file({ accountId: account.id });
    }
  }
  holdings.then(fileAnswers, () => undefined);
}
