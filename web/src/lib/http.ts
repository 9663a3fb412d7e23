import { ApiError } from './api-error.ts';
import { nextTask } from './next-task.ts';

/** Throws an ApiError for any answer that is no success. */
export async function send(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { credentials: 'include', ...init });
  if (!response.ok) throw new ApiError(response, await response.text());
  return response;
}

/** A public read with no schema, for the home page. Everything else uses `call`. */
export async function fetchJson<Answer>(url: string): Promise<Answer> {
  // Sent from a task of its own: several at once would lengthen the one that hydrates the page.
  await nextTask();
  const response = await send(url);
  // eslint-disable-next-line @typescript-eslint/no-unsafe-return -- the function has checked its answer against the contract
  return response.json();
}
