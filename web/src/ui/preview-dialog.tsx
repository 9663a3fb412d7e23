import { clsx } from 'clsx';
import type { ReactNode, SubmitEvent } from 'react';
import type { ToastMessage } from '@/lib/toast.ts';
import type { Confirmation } from '@/lib/use-change.ts';
import { Button } from './button.tsx';
import { Callout } from './callout.tsx';
import { Checkbox } from './checkbox.tsx';
import { Dialog, DialogActions } from './dialog.tsx';
import { PreviewFigures } from './preview-figures.tsx';
import { SkeletonLines } from './skeleton.tsx';

export interface ChangeWording {
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  /** False for a change that leaves the coming bills alone, such as a payment. */
  showsBills?: boolean;
  /** The toast once it is done. */
  done: ToastMessage;
}

interface PreviewDialogProps extends Omit<ChangeWording, 'done'> {
  confirmation: Confirmation;
  failure: string | undefined;
  onSubmit: (event: SubmitEvent) => void;
  onClose: () => void;
  children?: ReactNode;
}

function scrollTo(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** The frame that ChangeDialog and ChangeFormDialog share. */
export function PreviewDialog({
  title,
  confirmLabel,
  cancelLabel = 'Cancel',
  danger,
  showsBills = true,
  confirmation: { preview, isLoading, isSaving, haveFiguresChanged, questions, answer },
  failure,
  onSubmit,
  onClose,
  children,
}: PreviewDialogProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <form noValidate onSubmit={onSubmit}>
        <div className="space-y-4 text-[0.9375rem] text-ink-800">
          {children}
          {haveFiguresChanged && (
            <div ref={scrollTo}>
              <Callout tone="danger" title="Nothing was done: the figures have changed">
                These are the new ones. Check them, then confirm again.
              </Callout>
            </div>
          )}
          {(preview ?? isLoading) && (
            <section
              aria-label="What will happen"
              aria-live="polite"
              aria-busy={isLoading}
              className={clsx('rounded-xl bg-sand-100 px-4 py-3', isLoading && '**:text-ink-600')}
            >
              {preview ? (
                <PreviewFigures preview={preview} showsBills={showsBills} />
              ) : (
                <SkeletonLines />
              )}
            </section>
          )}
          {questions.map(({ text, isAnswered, isMissed }) => (
            <div key={text} ref={isMissed ? scrollTo : undefined}>
              <Callout tone="warning">
                <Checkbox
                  label={
                    <>
                      {text} <strong className="font-semibold">Yes, go ahead.</strong>
                    </>
                  }
                  checked={isAnswered}
                  error={isMissed ? 'Answer this first' : undefined}
                  onChange={({ target }) => answer(text, target.checked)}
                />
              </Callout>
            </div>
          ))}
        </div>
        <DialogActions failure={failure}>
          <Button variant="secondary" onClick={onClose}>
            {cancelLabel}
          </Button>
          <Button
            type="submit"
            variant={danger ? 'danger' : 'primary'}
            busy={isLoading || isSaving}
          >
            {confirmLabel}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
