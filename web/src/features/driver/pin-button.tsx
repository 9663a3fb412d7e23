import type { Pin } from '@domain/pin.ts';
import { useMutation } from '@tanstack/react-query';
import { MapPin } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toastFailure } from '@/lib/toast.ts';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { Spinner } from '@/ui/spinner.tsx';
import { bigButton } from './big-button.ts';
import { locate } from './locate.ts';

interface PinButtonProps {
  hasPin: boolean;
  onPin: (pin: Pin) => Promise<boolean>;
}

export function PinButton({ hasPin, onPin }: PinButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const pin = useMutation({
    mutationFn: () => locate().then(onPin),
    meta: { refresh: false },
    onMutate: () => setAsking(false),
    onError: ({ message }) => toastFailure('No pin saved', message),
  });

  return (
    <>
      <button
        type="button"
        className={bigButton(pin.data ? 'marked' : 'plain')}
        onClick={() => (hasPin ? setAsking(true) : pin.mutate())}
      >
        {pin.isPending ? <Spinner /> : <MapPin />}
        <span aria-live="polite">{pin.data ? 'Pin saved' : 'Save this pin'}</span>
      </button>
      {asking && (
        <ConfirmDialog
          title="Move the pin here?"
          confirmLabel="Move Pin"
          onConfirm={() => pin.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>This stop has a pin already. It will move to where you are now.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
