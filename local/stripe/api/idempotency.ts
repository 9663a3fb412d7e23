import { day } from '../billing/periods.ts';
import { Refusal } from '../refusal.ts';
import type { Merchant, SavedAnswer } from '../state/merchant.ts';

export interface Answer {
  status: number;
  body: string;
  replayed?: boolean;
}

function forgottenAt({ created }: SavedAnswer): number {
  return created + day;
}

/** A key replays its first answer, errors included, and only for the same request. */
export function answerOnce(
  merchant: Merchant,
  key: string,
  request: string,
  act: () => Answer,
): Answer {
  if (key.length > 255) throw new Refusal('An idempotency key is at most 255 characters long.');
  const saved = merchant.savedAnswers.find(key);
  if (saved && forgottenAt(saved) > merchant.now()) {
    if (saved.request === request)
      return { status: saved.status, body: saved.body, replayed: true };
    throw new Refusal(`The idempotency key '${key}' was first used with other parameters.`, {
      type: 'idempotency_error',
    });
  }
  return merchant.atomically(() => {
    const answer = act();
    merchant.savedAnswers.put({ id: key, created: merchant.now(), request, ...answer });
    return answer;
  });
}

export function forgetOldAnswers(merchant: Merchant): void {
  const old: string[] = [];
  for (const { at, row } of merchant.savedAnswers.queue(forgottenAt)) {
    if (at > merchant.now()) break;
    old.push(row.id);
  }
  merchant.atomically(() => old.forEach(merchant.savedAnswers.remove));
}
