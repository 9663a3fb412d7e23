// A smaller difference may be only network delay, and correcting for it could put two taps in the
// wrong order.
export const TOLERANCE_MS = 120_000;

interface Exchange {
  /**
   * When the request left and when its answer came, by the phone's clock. They can be hours apart
   * if the phone slept.
   */
  askedAt: number;
  answeredAt: number;
  serverNow: number;
}

/**
 * How far the server's clock is ahead of the phone's. The known offset is kept unless this
 * request's times contradict it.
 */
export function clockOffset(known: number, { askedAt, answeredAt, serverNow }: Exchange): number {
  const isPossible =
    askedAt + known - TOLERANCE_MS <= serverNow && serverNow <= answeredAt + known + TOLERANCE_MS;
  return isPossible ? known : serverNow - askedAt;
}
