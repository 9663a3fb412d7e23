export const line = (...parts: (string | null | false | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');
