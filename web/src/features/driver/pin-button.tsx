import { isInTerritory, type Pin } from '@domain/pin.ts';
import { useMutation } from '@tanstack/react-query';
import { MapPin } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { locate } from '@/lib/locate.ts';
import { isOffIsland } from '@/lib/place.ts';
import { toastFailure } from '@/lib/toast.ts';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { OffIslandQuestion } from '@/ui/map/off-island-question.tsx';
import { Spinner } from '@/ui/spinner.tsx';
import { bigButton } from './big-button.ts';

interface PinButtonProps {
  hasPin: boolean;
  onPin: (pin: Pin) => Promise<boolean>;
}

export function PinButton({ hasPin, onPin }: PinButtonProps): ReactNode {
  const [askingOf, setAskingOf] = useState<Pin>();
  const [isSaved, setSaved] = useState(false);

  async function save(here: Pin): Promise<void> {
    setAskingOf(undefined);
    setSaved(await onPin(here));
  }

  const find = useMutation({
    async mutationFn() {
      const here = await locate();
      if (!isInTerritory(here))
        throw new Error('The phone says that it is not in the Virgin Islands.');
      if (hasPin || isOffIsland(here)) setAskingOf(here);
      else await save(here);
    },
    meta: { refresh: false },
    onError: ({ message }) => toastFailure('No pin saved', message),
  });

  return (
    <>
      <button
        type="button"
        className={bigButton(isSaved ? 'marked' : 'plain')}
        onClick={() => find.mutate()}
      >
        {find.isPending ? <Spinner /> : <MapPin />}
        <span aria-live="polite">{isSaved ? 'Pin saved' : 'Save this pin'}</span>
      </button>
      {askingOf && (
        <ConfirmDialog
          title={hasPin ? 'Move the pin here?' : 'Put the pin here?'}
          confirmLabel={hasPin ? 'Move Pin' : 'Save It Anyway'}
          onConfirm={() => void save(askingOf)}
          onClose={() => setAskingOf(undefined)}
        >
          {hasPin && <p>This stop has a pin already. It will move to where you are now.</p>}
          <OffIslandQuestion pin={askingOf} />
        </ConfirmDialog>
      )}
    </>
  );
}
