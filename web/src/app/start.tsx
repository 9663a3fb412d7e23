import { focusManager, type QueryClient } from '@tanstack/react-query';
import { startTransition, type ComponentType } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Providers } from './providers.tsx';
import { queryClientFrom, readSnapshot } from './snapshot.ts';

export function start(root: HTMLElement, Page: ComponentType, client?: QueryClient): void {
  // On a desk, a window can stay in view all night, and is never hidden and shown again.
  window.addEventListener('focus', () => focusManager.onFocus());
  const snapshot = readSnapshot();
  const app = (
    <Providers queryClient={client ?? queryClientFrom(snapshot ?? {})}>
      <Page />
    </Providers>
  );
  // In a transition React hydrates in slices, and a slow phone keeps scrolling meanwhile.
  if (snapshot) startTransition(() => void hydrateRoot(root, app));
  else createRoot(root).render(app);
}
