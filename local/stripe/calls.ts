import { unescape } from 'node:querystring';
import { Refusal } from './refusal.ts';
import { newId } from './state/merchant.ts';

/** `METHOD /path?query body`, decoded: what faults and recordings are matched against. */
export async function describeCall(request: Request): Promise<string> {
  const { pathname, search } = new URL(request.url);
  return unescape(`${request.method} ${pathname}${search} ${await request.clone().text()}`);
}

export function hasAll(call: string, texts: string[]): boolean {
  return texts.every((text) => call.includes(text));
}

export interface Recordings {
  start: (matching: string[]) => string;
  calls: (id: string) => string[];
  stop: (id: string) => void;
  note: (call: string) => void;
}

/** Calls are kept only while a test asks for them, so a long run does not fill the memory. */
export function createRecordings(): Recordings {
  const recordings = new Map<string, { matching: string[]; calls: string[] }>();
  return {
    start(matching) {
      const id = newId('recording');
      recordings.set(id, { matching, calls: [] });
      return id;
    },
    calls(id) {
      const recording = recordings.get(id);
      if (!recording) throw new Refusal('This recording has stopped.');
      return recording.calls;
    },
    stop: (id) => void recordings.delete(id),
    note(call) {
      for (const { matching, calls } of recordings.values()) {
        if (hasAll(call, matching)) calls.push(call);
      }
    },
  };
}
