import type { z } from 'zod';
import { officeRequest } from '../../contract/requests/requests.ts';
import { formatDate } from '../../domain/format-date.ts';
import { formatMoney } from '../../domain/money.ts';
import type { Block } from '../messages/index.ts';

export const mailedRequest = officeRequest.pick({
  subscriptionId: true,
  kind: true,
  status: true,
  date: true,
  details: true,
  pickupDate: true,
  priceCents: true,
  hidesPrice: true,
  reply: true,
  name: true,
  company: true,
  email: true,
  phone: true,
  address: true,
  areaName: true,
});
export type MailedRequest = z.infer<typeof mailedRequest>;

export function givenFacts(facts: Record<string, string | null>): Block {
  return {
    facts: Object.entries(facts).flatMap(([label, value]) =>
      value ? [[label, value] as const] : [],
    ),
  };
}

export function bookingFacts({
  address,
  pickupDate,
  priceCents,
  hidesPrice,
}: MailedRequest): Block {
  const price = priceCents ? formatMoney(priceCents) : 'No charge';
  return givenFacts({
    Address: address,
    Day: pickupDate && formatDate(pickupDate, 'day'),
    Price: hidesPrice ? null : price,
  });
}
