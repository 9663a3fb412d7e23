// Less than this is the time that an answer takes, and following it could turn two taps around.
const TOLERANCE_MS = 120_000;

interface Exchange {
  /** By the phone's clock. They can be hours apart, if it slept in between. */
  askedAt: number;
  answeredAt: number;
  serverNow: number;
}

/** How far the server's clock is ahead of the phone's: as known, unless this exchange rules that out. */
export function clockOffset(known: number, { askedAt, answeredAt, serverNow }: Exchange): number {
  const isPossible =
    askedAt + known - TOLERANCE_MS <= serverNow && serverNow <= answeredAt + known + TOLERANCE_MS;
  return isPossible ? known : serverNow - askedAt;
}
