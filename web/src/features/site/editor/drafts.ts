import type { Section, SiteContent } from '@contract/site/content.ts';
import type { Contents } from '@contract/site/versions.ts';
import { useSyncExternalStore } from 'react';

/** Everything that the editor changes, by the name under which its versions are kept. */
export type Editable = Contents & Record<Section, SiteContent['content']>;
export type Name = keyof Editable;
export type Edit = Partial<Editable>;

export function editOf<N extends Name>(name: N, content: Editable[N] | undefined): Edit {
  const edit: Edit = {};
  edit[name] = content;
  return edit;
}

// Kept outside the page, so that the browser's Back, which cannot be stopped, loses nothing.
let drafts: Edit = {};
const listeners = new Set<() => void>();

const warn = (event: BeforeUnloadEvent): void => event.preventDefault();

function store(next: Edit): void {
  drafts = next;
  if (Object.values(next).some(Boolean)) window.addEventListener('beforeunload', warn);
  else window.removeEventListener('beforeunload', warn);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** What has been typed and not saved. */
export function useDrafts(): Edit {
  return useSyncExternalStore(subscribe, () => drafts);
}

/** A change that leads back to what is saved leaves no draft. */
export function changeDraft<N extends Name>(
  name: N,
  saved: Editable[N],
  change: (typed: Editable[N]) => Editable[N],
): void {
  const typed = change(drafts[name] ?? saved);
  const isSaved = JSON.stringify(typed) === JSON.stringify(saved);
  store({ ...drafts, ...editOf(name, isSaved ? undefined : typed) });
}

export function dropDraft(name: Name): void {
  store({ ...drafts, ...editOf(name, undefined) });
}

export function dropDrafts(): void {
  store({});
}
