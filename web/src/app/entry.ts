import type { QueryClient } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import { nextTask } from '@/lib/next-task.ts';
import { afterPaint } from './after-paint.ts';
import { offerReload } from './offer-reload.ts';

// zod would otherwise try `eval`, which the Content-Security-Policy reports as a violation.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

/** The home page has only plain links, and does without the router's 13 kB. */
async function loadPage(): Promise<ComponentType> {
  const isHome = ['/', '/index.html'].includes(window.location.pathname);
  if (!isHome) return (await import('./routed-pages.tsx')).RoutedPages;
  return (await import('@/pages/public/home-page.tsx')).HomePage;
}

/** A shell is empty, and asks for its data before anything else. */
async function readFirst(): Promise<QueryClient> {
  return (await import('./read-first.ts')).readFirst();
}

async function boot(root: HTMLElement): Promise<void> {
  // A prerendered page is readable without scripts, so on a weak signal they wait until it has been
  // painted.
  const isPrerendered = root.firstElementChild !== null;
  if (isPrerendered) await afterPaint();
  const client = isPrerendered ? undefined : await readFirst();
  const [{ start }, Page] = await Promise.all([import('./start.tsx'), loadPage()]);
  // Loading the scripts has just kept the browser busy. Let it answer input before React starts.
  await nextTask();
  start(root, Page, client);
  document.documentElement.toggleAttribute('data-scripted', true);
}

const root = document.getElementById('root');
if (root) {
  boot(root).catch((error: unknown) => {
    offerReload();
    reportError(error);
  });
}
