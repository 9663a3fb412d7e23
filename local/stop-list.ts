export type OnStop = (step: () => unknown) => void;

export interface StopList {
  onStop: OnStop;
  stop: () => Promise<void>;
  /** Aborted before the first step runs. */
  stopping: AbortSignal;
}

/** Undoes what was started, last first. */
export function createStopList(): StopList {
  const steps: (() => unknown)[] = [];
  const asked = new AbortController();
  let stopped: Promise<void> | undefined;

  async function stop(): Promise<void> {
    asked.abort();
    for (let step = steps.pop(); step; step = steps.pop()) {
      await Promise.resolve().then(step).catch(console.error);
    }
  }

  return {
    onStop: (step) => void steps.push(step),
    stop: () => (stopped ??= stop()),
    stopping: asked.signal,
  };
}
