const misses: string[] = [];

export function percentile(times: number[], share: number) {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
}

export async function timed(work: () => Promise<unknown>) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The figure for a table. One past its limit is marked, and fails the run. */
export function within(limit: number, value: number, what: string, digits = 2) {
  if (value <= limit) return value.toFixed(digits);
  misses.push(`${what}: ${value.toFixed(digits)}, over ${limit}`);
  return `**${value.toFixed(digits)}**`;
}

/** `within`, for a score that must reach its target. */
export function atLeast(target: number, value: number, what: string) {
  if (value >= target) return String(value);
  misses.push(`${what}: ${value}, under ${target}`);
  return `**${value}**`;
}

export function printTable(headings: string[], rows: unknown[][]) {
  const lines = [headings, headings.map(() => '---'), ...rows];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

export function finish() {
  console.log(misses.length === 0 ? '\nEvery target is met.' : `\nMissed:\n${misses.join('\n')}`);
  process.exitCode = misses.length === 0 ? 0 : 1;
}
