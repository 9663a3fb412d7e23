/** Writes 12000 as "12,000", without Intl, whose first use holds up a slow phone. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
