import { sendTaps, tap, type DispatchedPickup } from '@contract/driver/driver.ts';
import type { Pickup } from '@contract/pickups/pickups.ts';
import { getSite } from '@contract/site/site.ts';
import { bookingsToFinish } from '@domain/schedule/marking.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { ApiError } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export type Outcome = Pick<Pickup, 'reason' | 'extraBags'> & {
  type: 'done' | 'not_collected' | 'undo';
  note?: string | null;
};

/** The office's own marks, such as from a printed sheet. They are taps like the driver's. */
export function useRecordStop(stop: DispatchedPickup): UseMutationResult<void, Error, Outcome> {
  const { subscriptionId, date, extraBags } = stop;
  return useMutation({
    async mutationFn({ extraBags: bags, ...outcome }) {
      const { now: at } = await call(getSite);
      const marks = [
        { ...outcome, bookingIds: bookingsToFinish(stop) },
        ...(outcome.type !== 'undo' && bags !== extraBags ? [{ type: 'extra_bags', bags }] : []),
      ];
      const taps = marks.map((mark) =>
        tap.parse({ ...mark, id: crypto.randomUUID(), subscriptionId, date, at }),
      );
      const results = await call(sendTaps, { body: { taps } });
      const refused = results.find(({ result }) => result === 'refused');
      if (refused) throw new ApiError({ status: 409, statusText: '' }, JSON.stringify(refused));
    },
    onSuccess: () => toast({ title: 'Stop Updated' }),
  });
}
