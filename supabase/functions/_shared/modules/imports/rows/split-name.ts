const PARTICLE = /^(?:de|del|della|der|den|di|da|dos|du|la|le|van|von|st\.?|mc|mac|al|el|bin)$/i;
const SUFFIX = /^(?:jr|sr|ii|iii|iv|m\.?d|ph\.?d|dds|dvm|esq|cpa|rn)\.?$/i;
// Mostly the last word: "Sample, Other & Co", "Sample Holdings, L.L.C.".
const FIRM =
  /\b(?:llc|lllp|llp|lp|pllc|pc|plc|inc|incorporated|ltd|limited|corp|corporation|co|company|sons|partners|associates|association|holdings|group|trust|foundation|rentals|properties|management|enterprises|services|villas|the)$|\b(?:llc|inc|ltd|corp)\b/i;

/** "Ana de la Cruz Jr." and "de la Cruz Jr., Ana" give the same. One word, or a firm, is a first name. */
export function splitName(name: string): { firstName: string; lastName: string } {
  if (FIRM.test(name.replaceAll('.', ''))) return { firstName: name, lastName: '' };
  const [before = '', after = '', ...rest] = name.split(',').map((part) => part.trim());
  if (before && after && rest.length === 0 && !SUFFIX.test(after)) {
    return { firstName: after, lastName: before };
  }
  const words = name.trim().split(/\s+/);
  let last = words.length - (SUFFIX.test(words.at(-1) ?? '') ? 2 : 1);
  while (last > 1 && PARTICLE.test(words[last - 1] ?? '')) last -= 1;
  last = Math.max(last, 1);
  return { firstName: words.slice(0, last).join(' '), lastName: words.slice(last).join(' ') };
}
