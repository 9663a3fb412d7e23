import { SECTIONS } from '@contract/site/content.ts';
import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { dropDrafts, useDrafts } from './drafts.ts';
import { PART_NAMES, PARTS } from './part-names.ts';
import { SECTION_NAMES } from './section-names.ts';

/** The page of the office's that a click would open in this tab. The browser itself asks about any other. */
function pageOpenedBy(event: MouseEvent): string | undefined {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || link.target || event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
  const isElsewhere = link.pathname.startsWith('/admin') && link.pathname !== location.pathname;
  return isElsewhere ? link.pathname + link.search : undefined;
}

/** Names what is unsaved, and asks before a link leads away from it. */
export function UnsavedWarning(): ReactNode {
  const drafts = useDrafts();
  const navigate = useNavigate();
  const [leavingFor, setLeavingFor] = useState<string>();
  const unsaved = [
    ...SECTIONS.filter((section) => drafts[section]).map((section) => SECTION_NAMES[section]),
    ...PARTS.filter((part) => drafts[part]).map((part) => PART_NAMES[part]),
  ].join(', ');

  useEffect(() => {
    if (!unsaved) return;
    function ask(event: MouseEvent): void {
      const page = pageOpenedBy(event);
      if (!page) return;
      event.preventDefault();
      setLeavingFor(page);
    }
    document.addEventListener('click', ask, { capture: true });
    return () => document.removeEventListener('click', ask, { capture: true });
  }, [unsaved]);

  return (
    <>
      <p role="status" className="-mt-3 mb-1 min-h-5 text-sm font-semibold text-sun-700">
        {unsaved && `Not saved yet: ${unsaved}`}
      </p>
      {leavingFor && (
        <ConfirmDialog
          title="Leave without saving?"
          confirmLabel="Discard and Leave"
          cancelLabel="Keep Editing"
          danger
          onClose={() => setLeavingFor(undefined)}
          onConfirm={() => {
            dropDrafts();
            void navigate(leavingFor);
          }}
        >
          <p>Your changes to {unsaved} would be lost.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
