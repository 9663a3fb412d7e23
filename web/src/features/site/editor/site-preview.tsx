import { accentProperties } from '@domain/accent.ts';
import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useLayoutEffect, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { useBrand } from '@/lib/use-brand.ts';
import { Button } from '@/ui/button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { OnDemand } from '@/ui/on-demand.tsx';
import { usePreviewClient } from './api/use-preview-client.ts';
import type { Edit } from './drafts.ts';

const scrollTo = (id: string): void => document.getElementById(id)?.scrollIntoView();

function stop(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** A link leads only to a section of the page that is shown. */
function stayInside(event: SyntheticEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link) return;
  stop(event);
  if (link.hash) scrollTo(link.hash.slice(1));
}

function Page({ edit, children }: { edit: Edit; children: ReactNode }): ReactNode {
  useEffect(() => {
    const [name = ''] = Object.keys(edit);
    scrollTo(name === 'cards' ? 'services' : name);
  }, [edit]);
  return (
    <div
      role="presentation"
      style={accentProperties(useBrand()?.accent ?? null)}
      onClickCapture={stayInside}
      onSubmitCapture={stop}
    >
      {children}
    </div>
  );
}

interface SitePreviewProps {
  edit: Edit;
  onClose: () => void;
  /** The public page itself. */
  children: ReactNode;
}

/** Fills the window, so that the page is laid out as it is for a visitor with this screen. */
export function SitePreview({ edit, onClose, children }: SitePreviewProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const preview = usePreviewClient(edit);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-label="Preview"
      onClose={(event) => {
        if (!event.currentTarget.open) onClose();
      }}
      className="size-full max-h-none max-w-none flex-col bg-sand-50 text-ink-800 open:flex"
    >
      <div className="flex items-center justify-between gap-4 bg-sun-200 px-5 py-2 text-sm text-sun-900">
        <p>
          <strong>Preview.</strong> Visitors do not see this yet.
        </p>
        <Button variant="secondary" size="sm" className="shrink-0" onClick={onClose}>
          Close Preview
        </Button>
      </div>
      <div className="relative grow scroll-pt-18 overflow-y-auto overscroll-contain">
        <Loaded query={preview}>
          {(client) => (
            <QueryClientProvider client={client}>
              <OnDemand skeleton={null}>
                <Page edit={edit}>{children}</Page>
              </OnDemand>
            </QueryClientProvider>
          )}
        </Loaded>
      </div>
    </dialog>
  );
}
