import type { DayStop } from '@contract/driver/driver.ts';
import { z } from 'zod';
import { staffSession } from '@/lib/session.ts';
import { stored } from '@/lib/stored.ts';

const entry = stored(
  'driver-typing',
  z.object({ about: z.string(), text: z.string() }),
  'sessionStorage',
);

export interface HalfTyped {
  read: () => string | undefined;
  keep: (text: string) => void;
  forget: () => void;
}

/**
 * What a driver is typing at a stop. A session that ends takes the list off the page, for the sake
 * of its gate codes, so this cannot wait there as the office's forms do.
 */
export function halfTyped(field: 'note' | 'cash', { date, subscriptionId }: DayStop): HalfTyped {
  const about = [staffSession.person()?.id, date, subscriptionId, field].join(' ');
  return {
    read() {
      const kept = entry.read();
      return kept?.about === about ? kept.text : undefined;
    },
    keep: (text) => entry.write({ about, text }),
    forget: () => entry.write(null),
  };
}
