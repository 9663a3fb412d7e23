import { sha256 } from 'hono/utils/crypto';

/** A preview's `shown`: a text that is another whenever its figures are. */
export async function digest(
  figures: unknown,
  replacer?: (key: string, value: unknown) => unknown,
): Promise<string> {
  return (await sha256(JSON.stringify(figures, replacer))) ?? '';
}
