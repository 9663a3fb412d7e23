import { formatMoney } from '@domain/money.ts';
import { MISS_REASON_LABELS } from '@domain/schedule/wording.ts';
import { plural } from '@/lib/plural.ts';
import type { Mark } from './api/use-tap.ts';

export function describeTap(mark: Mark): string {
  switch (mark.type) {
    case 'done':
      return 'Done';
    case 'not_collected':
      return `Not collected: ${MISS_REASON_LABELS[mark.reason]}`;
    case 'extra_bags':
      return plural(mark.bags, 'extra bag');
    case 'photo':
      return mark.ofBins ? 'Photo of the bins' : 'Photo';
    case 'pin':
      return 'Map pin';
    case 'cash':
      return `${formatMoney(mark.amountCents)} in cash`;
    case 'undo':
      return 'Undo';
  }
}
