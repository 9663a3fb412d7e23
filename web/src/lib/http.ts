import { ApiError, CUT_OFF } from './api-error.ts';
import { nextTask } from './next-task.ts';

const REPEAT_AFTER_MS = [300, 1500];

/** Throws an ApiError for any answer that is no success. What is safe to repeat survives a cut-off. */
export async function send(
  url: string,
  init: RequestInit,
  isRepeatable: boolean,
): Promise<Response> {
  const attempt = (): Promise<Response> => fetch(url, { credentials: 'include', ...init });
  let response = await attempt();
  for (const ms of REPEAT_AFTER_MS) {
    if (!isRepeatable || response.status !== CUT_OFF) break;
    await new Promise((resolve) => setTimeout(resolve, ms));
    response = await attempt();
  }
  if (!response.ok) throw new ApiError(response, await response.text());
  return response;
}

/** A public read with no schema, for the home page. Everything else uses `call`. */
export async function fetchJson<Answer>(url: string): Promise<Answer> {
  // Sent from a task of its own: several at once would lengthen the one that hydrates the page.
  await nextTask();
  const response = await send(url, {}, true);
  // oxlint-disable-next-line typescript/no-unsafe-return -- the function has checked its answer against the contract
  return response.json();
}
