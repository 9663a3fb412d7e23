const PARTICLE = /^(?:de|del|della|der|den|di|da|dos|du|la|le|van|von|st\.?|mc|mac|al|el|bin)$/i;
const SUFFIX = /^(?:jr|sr|ii|iii|iv|llc|inc|ltd)\.?$/i;

/** "Ana de la Cruz Jr." and "de la Cruz Jr., Ana" give the same. One word is a first name. */
export function splitName(name: string): { firstName: string; lastName: string } {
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
