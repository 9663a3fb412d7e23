import type { NoticePreview } from '../../contract/billing/notice.ts';
import { lastCharge } from '../../domain/billing/outlook.ts';
import { lastDayAfterNotice } from '../../domain/billing/terms.ts';
import { NOTICE_DAYS } from '../../domain/deadlines.ts';
import { islandDate, type IslandDate } from '../../domain/island-date.ts';
import { fieldError } from '../../platform/api-error.ts';
import type { Account } from './account.ts';
import { requireService } from './summary.ts';
import type { Turn } from './turn.ts';

export function noticePreview(account: Account, givenOn?: IslandDate | null): NoticePreview {
  requireService(account);
  const today = islandDate(account.now);
  const lastDay = lastDayAfterNotice(givenOn ?? today);
  if (givenOn && givenOn > today) throw fieldError('givenOn', 'That day has not come yet');
  if (lastDay < today) {
    throw fieldError(
      'givenOn',
      `That is over ${NOTICE_DAYS} days ago. Cancel the subscription instead`,
    );
  }
  const endDate = account.endDate ?? lastDay;
  return { endDate, lastCharge: account.status === 'active' ? lastCharge(account, endDate) : null };
}

export async function giveNotice(turn: Turn, givenOn?: IslandDate | null): Promise<void> {
  await turn.write({ subscription: noticePreview(turn.account, givenOn) });
}

export async function takeBackNotice(turn: Turn): Promise<void> {
  requireService(turn.account);
  await turn.write({ subscription: { endDate: null } });
}
