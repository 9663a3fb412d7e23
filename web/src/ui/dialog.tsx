import { X } from 'lucide-react';
import { createContext, use, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Callout } from './callout.tsx';
import { ErrorBoundary } from './error-boundary.tsx';

/** What every dialog below is about, such as a property's address. It is named under the title. */
export const DialogSubject = createContext<string | undefined>(undefined);

/** An open dialog would block the rest of the page even while hidden, so it closes meanwhile. */
export const IsSetAside = createContext(false);

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. Native, because Radix's injects a style that the CSP refuses. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const subjectId = useId();
  const subject = use(DialogSubject);
  const isSetAside = use(IsSetAside);

  // Closing it before it leaves the page is what returns the focus to its opener.
  useLayoutEffect(() => {
    const dialog = isSetAside ? null : ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, [isSetAside]);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      aria-describedby={subject && subjectId}
      onClose={(event) => {
        if (!event.currentTarget.open && !isSetAside) onClose();
      }}
      className="mx-auto mt-auto max-h-[92dvh] w-full max-w-lg scroll-pb-32 overscroll-contain rounded-t-3xl bg-white p-5 text-left text-base font-normal whitespace-normal text-ink-900 shadow-2xl backdrop:bg-sea-900/50 sm:mb-auto sm:rounded-3xl sm:p-6"
    >
      <h2 id={titleId} className="mb-4 pr-10 font-display text-xl font-semibold wrap-anywhere">
        {title}
      </h2>
      {subject && (
        <p
          id={subjectId}
          className="-mt-3 mb-4 text-[0.9375rem] font-medium wrap-anywhere text-sea-700"
        >
          {subject}
        </p>
      )}
      <ErrorBoundary>{children}</ErrorBoundary>
      <button
        type="button"
        aria-label="Close"
        onClick={onClose}
        className="absolute top-3 right-3 grid size-11 cursor-pointer place-items-center rounded-full text-ink-600 hover:bg-sand-100 sm:top-4"
      >
        <X className="size-5" />
      </button>
    </dialog>
  );
}

interface DialogActionsProps {
  /** Shown here, since a toast would lie behind the dialog. */
  failure?: string;
  children: ReactNode;
}

/** Stays in view while a long form scrolls. */
export function DialogActions({ failure, children }: DialogActionsProps): ReactNode {
  return (
    <div className="sticky -bottom-5 -mx-5 mt-3 -mb-5 space-y-3 bg-white px-5 pt-3 pb-5 sm:-bottom-6 sm:-mx-6 sm:-mb-6 sm:px-6 sm:pb-6">
      {failure && <Callout tone="danger">{failure}</Callout>}
      <div className="flex flex-wrap justify-end gap-2 max-sm:*:grow">{children}</div>
    </div>
  );
}
