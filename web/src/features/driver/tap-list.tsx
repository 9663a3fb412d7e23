import { formatInstant } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { Row, Rows } from '@/ui/rows.tsx';
import { describeTap } from './describe-tap.ts';
import type { KeptTap } from './phone/database.ts';

export function TapList({ label, taps }: { label: string; taps: KeptTap[] }): ReactNode {
  return (
    <Rows label={label}>
      {taps.map(({ tap, place, refusal }) => (
        <Row
          key={tap.id}
          title={place}
          detail={
            <>
              {describeTap(tap)} · {formatInstant(tap.at)}
              {refusal && <strong className="block text-coral-800">{refusal}</strong>}
            </>
          }
        />
      ))}
    </Rows>
  );
}
