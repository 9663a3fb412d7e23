import { urlOf, type Parts } from '@contract/endpoint-url.ts';
import type { ResultOf } from '@contract/endpoint.ts';
import { callWith, type Arguments, type Callable } from './api.ts';
import type { Read } from './read.ts';

type Getter = Callable & { method: 'GET' };

/** A read that is one call, which can also be made by itself. */
export interface CallRead<Answer = unknown> extends Read<Answer> {
  queryFn: () => Promise<Answer>;
}

/** One call as a read. Its key comes from its address, so whoever asks the same shares the answer. */
export function readOf<E extends Getter>(
  endpoint: E,
  ...parts: Arguments<E>
): CallRead<ResultOf<E>>;
export function readOf(endpoint: Getter, parts: Parts = {}): CallRead {
  return readWith(endpoint, parts);
}

function readWith(endpoint: Getter, parts: Parts): CallRead {
  const [path, search] = urlOf(endpoint, parts).split('?');
  return {
    queryKey: [endpoint.path, path, Object.fromEntries(new URLSearchParams(search))],
    queryFn: () => callWith(endpoint, parts),
    access: endpoint.access,
  };
}

/** `readOf`, for values straight from a page's address. False where the server would refuse them. */
export function readIfValid(endpoint: Getter, parts: Parts): CallRead | false {
  const isValid = (['params', 'query'] as const).every(
    (part) => endpoint[part]?.safeParse(parts[part] ?? {}).success ?? true,
  );
  return isValid && readWith(endpoint, parts);
}
