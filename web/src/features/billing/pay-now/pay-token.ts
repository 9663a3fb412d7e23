export function payTokenOf(payUrl: string): string {
  return payUrl.slice(payUrl.lastIndexOf('/') + 1);
}
