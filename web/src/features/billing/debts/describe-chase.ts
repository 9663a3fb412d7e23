import type { Chase } from '@contract/billing/debts.ts';
import { formatDate } from '@domain/format-date.ts';
import type { Tone } from '@/ui/badge.tsx';

/** For the office. Null where only a promise was recorded, and its day has passed. */
export function describeChase(chase: Chase): { label: string; tone: Tone } | null {
  const { suspendedOn, promisedOn, suspendsOn, warnedOn, remindedOn } = chase;
  if (suspendedOn) return { label: `Suspended since ${formatDate(suspendedOn)}`, tone: 'red' };
  if (promisedOn) return { label: `Promised to pay by ${formatDate(promisedOn)}`, tone: 'blue' };
  if (suspendsOn && !warnedOn) return { label: 'Not warned yet', tone: 'red' };
  if (suspendsOn) return { label: `Pickups stop on ${formatDate(suspendsOn)}`, tone: 'yellow' };
  return remindedOn ? { label: `Reminded on ${formatDate(remindedOn)}`, tone: 'grey' } : null;
}
