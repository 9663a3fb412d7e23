import type { ServiceAddress } from '@contract/subscriptions/service-address.ts';
import { pinUrl } from '@domain/pin.ts';
import type { ReactNode } from 'react';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Fact, Facts } from '@/ui/facts.tsx';
import { LABELS } from './labels.ts';
import { GateCode } from './gate-code.tsx';

export function AddressFacts({
  address,
  children,
}: {
  address: ServiceAddress;
  children?: ReactNode;
}): ReactNode {
  const { villaName, estate, areaName, pin, directions, binLocation, gateCode } = address;
  return (
    <Facts className="grid-cols-2">
      <Fact label="Address" className="max-sm:col-span-full">
        {[villaName, address.address].filter(Boolean).join('\n')}
      </Fact>
      <Fact label={LABELS.areaName}>
        {[estate, areaName].filter(Boolean).join('\n') || 'Not set yet'}
      </Fact>
      <Fact label={LABELS.pin}>
        {pin && (
          <a href={pinUrl(pin)} target="_blank" rel="noreferrer" className={LINK_STYLE}>
            Open in maps
          </a>
        )}
      </Fact>
      <Fact label={LABELS.binLocation}>{binLocation}</Fact>
      <Fact label={LABELS.gateCode}>{gateCode && <GateCode code={gateCode} />}</Fact>
      <Fact label={LABELS.directions} className="col-span-full">
        {directions}
      </Fact>
      {children}
    </Facts>
  );
}
