import type { DispatchedPickup } from '@contract/driver/driver.ts';
import { sendBack } from '@contract/pickups/dispatch.ts';
import type { ReactNode } from 'react';
import { useZodForm } from '@/lib/form.ts';
import { Button } from '@/ui/button.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useCallOffReturn, useSendBack } from '../api/use-send-back.ts';

type Stop = DispatchedPickup & { address: string };

function SendBackDialog({ stop, onClose }: { stop: Stop; onClose: () => void }): ReactNode {
  const send = useSendBack(stop.subscriptionId);
  const { field, submit, isSubmitting, failure } = useZodForm(sendBack.body, { note: '' });
  return (
    <FormDialog
      title={`Send the Truck Back to ${stop.address}`}
      submitLabel="Send Back"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((body) => send.mutateAsync(body).then(onClose))}
      onClose={onClose}
    >
      <p className="text-[0.9375rem] text-ink-700">
        The stop opens again on today&apos;s list, at no charge. If the truck does not return, the
        first mark stands.
      </p>
      <TextField label="Note for the driver" hint="Optional." {...field('note')} />
    </FormDialog>
  );
}

/** For a stop that was marked today. */
export function SendBackButton({ stop }: { stop: Stop }): ReactNode {
  const callOff = useCallOffReturn(stop.subscriptionId);
  return stop.sentBack ? (
    <Button
      variant="quiet"
      size="sm"
      aria-label={`Call Off the return to ${stop.address}`}
      busy={callOff.isPending}
      onClick={() => callOff.mutate()}
    >
      Call Off
    </Button>
  ) : (
    <DialogButton label="Send Back" variant="quiet" aria-label={`Send Back to ${stop.address}`}>
      {(close) => <SendBackDialog stop={stop} onClose={close} />}
    </DialogButton>
  );
}
