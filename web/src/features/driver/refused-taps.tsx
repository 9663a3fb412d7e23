import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { rereadPhone } from './api/use-phone.ts';
import { bigButton } from './big-button.ts';
import { NoticeBar } from './notice-bar.tsx';
import type { KeptTap } from './phone/database.ts';
import { discardTap } from './phone/kept-taps.ts';
import { TapList } from './tap-list.tsx';

export function RefusedTaps({ taps }: { taps: KeptTap[] }): ReactNode {
  const client = useQueryClient();
  if (taps.length === 0) return null;

  return (
    <NoticeBar tone="bad" text={`${plural(taps.length, 'tap')} not accepted`} title="Not accepted">
      <p>These were not recorded. Everything else is sent as usual. Tell the office about them.</p>
      <TapList label="Taps not accepted" taps={taps} />
      <button
        type="button"
        className={bigButton('dark', 'w-full')}
        onClick={() => void Promise.all(taps.map(discardTap)).then(() => rereadPhone(client))}
      >
        Clear this list
      </button>
    </NoticeBar>
  );
}
