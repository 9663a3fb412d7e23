export function describeRhythm(plan: { pickupsPerWeek: number; everyWeeks: number }): string {
  const { pickupsPerWeek, everyWeeks } = plan;
  if (pickupsPerWeek === 0) return 'pickups on call';
  if (everyWeeks > 1) return `1 pickup every ${everyWeeks} weeks`;
  return `${pickupsPerWeek} ${pickupsPerWeek === 1 ? 'pickup' : 'pickups'} a week`;
}
