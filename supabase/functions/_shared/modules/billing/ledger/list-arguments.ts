import type { Which } from '../books/summary.ts';

interface Paging {
  limit?: number;
  offset?: number;
}

export const paged = ({ limit, offset }: Paging): { p_limit?: number; p_offset?: number } => ({
  p_limit: limit,
  p_offset: offset,
});

export const whose = (
  which: Which,
): { p_account_id?: string | null; p_subscription_id?: string | null } => ({
  p_account_id: which?.accountId,
  p_subscription_id: which?.subscriptionId,
});
