import { firstOfMonth } from '@domain/island-date.ts';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAddressState } from '@/lib/use-address-state.ts';
import { Button } from '@/ui/button.tsx';

/** Puts the month before or after this one into the page's address. */
export function MonthStepper({ month }: { month: string }): ReactNode {
  const [, setParams] = useAddressState();
  const step = (months: number) => (): void => setParams({ month: firstOfMonth(month, months) });
  return (
    <>
      <Button variant="secondary" size="sm" aria-label="Month before" onClick={step(-1)}>
        <ChevronLeft />
      </Button>
      <Button variant="secondary" size="sm" aria-label="Month after" onClick={step(1)}>
        <ChevronRight />
      </Button>
    </>
  );
}
