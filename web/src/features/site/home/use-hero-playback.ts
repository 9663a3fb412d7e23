import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useEffect, type RefObject } from 'react';

function wantsStillness(): boolean {
  // Only Chromium has `connection`, so the DOM's types leave it out.
  const connection: unknown = Reflect.get(navigator, 'connection');
  const savesData = connection instanceof Object && Reflect.get(connection, 'saveData') === true;
  return savesData || window.matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** A browser may refuse sound before the first click, or refuse to play at all. Neither is a fault. */
export async function play(video: HTMLVideoElement, withSound: boolean): Promise<void> {
  video.muted = !withSound;
  try {
    await video.play();
  } catch (error) {
    const refused = error instanceof DOMException && error.name === 'NotAllowedError';
    if (refused && withSound) await play(video, false);
  }
}

/**
 * Runs `run` once the page's text and prices have loaded, so that the video does not slow them.
 * Returns a function that cancels the wait.
 */
function afterReads(client: QueryClient, run: () => void): () => void {
  const timer = setInterval(() => {
    if (client.isFetching() > 0) return;
    clearInterval(timer);
    run();
  }, 300);
  return () => clearInterval(timer);
}

/** Starts the video when it first comes into view, and gives it sound while half of it shows. */
export function useHeroPlayback(ref: RefObject<HTMLVideoElement | null>): void {
  const client = useQueryClient();
  useEffect(() => {
    const video = ref.current;
    if (!video) return;
    let shouldStart = !wantsStillness();

    const observer = new IntersectionObserver(
      (entries) => {
        const shown = entries.at(-1)?.intersectionRatio ?? 0;
        const starting = shouldStart && shown > 0;
        if (starting) shouldStart = false;
        if (starting || !video.paused) void play(video, shown >= 0.5);
        else video.muted = true;
      },
      { threshold: [0.01, 0.5] },
    );
    const stopWaiting = afterReads(client, () => observer.observe(video));
    return () => {
      stopWaiting();
      observer.disconnect();
    };
  }, [ref, client]);
}
