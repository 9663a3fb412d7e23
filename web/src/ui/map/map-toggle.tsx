import { Map } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAddressState } from '@/lib/use-address-state.ts';
import { Button } from '../button.tsx';

/** It is kept in the page's address, so that Back and a reload find the map open. */
export function useIsMapOpen(): boolean {
  return useAddressState()[0].has('map');
}

export function MapToggle(): ReactNode {
  const [, change] = useAddressState();
  const isOpen = useIsMapOpen();
  return (
    <Button
      variant="secondary"
      size="sm"
      aria-expanded={isOpen}
      onClick={() => change({ map: isOpen ? null : 'open' })}
    >
      <Map /> {isOpen ? 'Hide Map' : 'Show Map'}
    </Button>
  );
}
