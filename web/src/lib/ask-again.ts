const EVERY_MS = 3000;
const MOST_ANSWERS = 20;

/** A `refetchInterval` for news that Stripe is about to send: it asks for a minute, then gives up. */
export function askAgainUntil<Answer>(
  hasCome: (answer: Answer) => boolean,
): (query: { state: { data: Answer | undefined; dataUpdateCount: number } }) => number | false {
  return ({ state: { data, dataUpdateCount } }) =>
    data !== undefined && !hasCome(data) && dataUpdateCount < MOST_ANSWERS && EVERY_MS;
}
