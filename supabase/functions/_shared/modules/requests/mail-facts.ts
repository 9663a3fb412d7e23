import type { OfficeRequest } from '../../contract/requests/requests.ts';
import { formatDate } from '../../domain/format-date.ts';
import { formatMoney } from '../../domain/money.ts';
import type { Block } from '../messages/index.ts';

export function givenFacts(facts: Record<string, string | null>): Block {
  return {
    facts: Object.entries(facts).flatMap(([label, value]) =>
      value ? [[label, value] as const] : [],
    ),
  };
}

export function bookingFacts({ address, pickupDate, priceCents }: OfficeRequest): Block {
  return givenFacts({
    Address: address,
    Day: pickupDate && formatDate(pickupDate, 'day'),
    Price: priceCents ? formatMoney(priceCents) : 'No charge',
  });
}
