import { figuresChanged, preview, type Preview } from '@contract/billing/preview.ts';
import { urlOf, type Parts } from '@contract/endpoint-url.ts';
import type { Endpoint, RequestOf, ResultOf } from '@contract/endpoint.ts';
import { callWith, type Callable } from './api.ts';
import type { Proposal } from './use-proposal.ts';

/** One request that would change an account's money. Making this value sends nothing. */
export interface Change<Result = unknown> extends Omit<Proposal<Preview, Result>, 'done'> {
  input: string;
}

type Previewable = Callable & { preview: Pick<Endpoint, 'path'> };

/** The query can be left out where it would hold nothing but `shown`. */
type ChangeParts<E extends Endpoint> = Omit<RequestOf<E>, 'query'> &
  Partial<Pick<RequestOf<E>, keyof RequestOf<E> & 'query'>>;

export function changeOf<E extends Previewable>(
  endpoint: E,
  parts: ChangeParts<E>,
): Change<ResultOf<E>>;
export function changeOf(endpoint: Previewable, parts: Parts & { query?: object }): Change {
  const { path } = endpoint.preview;
  return {
    input: JSON.stringify([endpoint.method, urlOf(endpoint, parts), parts.body]),
    preview: async () =>
      preview.parse(
        await callWith({ ...endpoint, path, response: preview, repeatable: true }, parts),
      ),
    make: ({ shown }) => callWith(endpoint, { ...parts, query: { ...parts.query, shown } }),
    figuresIn: ({ body }) => figuresChanged.parse(body).preview,
  };
}
