import type { Hit } from '@contract/accounts/search.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { capitalise } from '@/lib/capitalise.ts';
import { describeOwing } from '@/lib/describe-balance.ts';

interface Described {
  to: string;
  title: string;
  details: (string | null | false)[];
}

export function describeHit(hit: Hit): Described {
  switch (hit.kind) {
    case 'account':
      return {
        to: `/admin/accounts/${hit.id}`,
        title: hit.name,
        details: [`Account ${hit.number}`, describeOwing(hit.balanceCents)],
      };
    case 'subscription':
      return {
        to: `/admin/subscriptions/${hit.id}`,
        title: hit.name,
        details: [
          hit.villaName,
          hit.address,
          !hit.address.includes(hit.estate ?? '') && hit.estate,
          hit.phone,
          hit.status !== 'active' && capitalise(hit.status),
        ],
      };
    case 'invoice':
      return {
        to: `/admin/billing/invoices/${hit.id}`,
        title: `Invoice ${hit.number}`,
        details: [hit.name, formatDate(hit.date, 'short'), formatMoney(hit.amountCents)],
      };
    case 'payment':
      return {
        to: `/admin/accounts/${hit.accountId}`,
        title: `${hit.method === 'check' ? 'Check' : 'Payment'} ${hit.reference}`,
        details: [hit.name, formatDate(hit.date, 'short'), formatMoney(hit.amountCents)],
      };
  }
}
