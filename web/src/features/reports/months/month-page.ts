export function monthPage(month: string): string {
  return `/admin/months/${month.slice(0, 7)}`;
}
