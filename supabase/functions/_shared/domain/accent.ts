/** The site's own accent, as in `theme.css`. */
const SEA = {
  50: '#eef9f8',
  100: '#d3f0ee',
  200: '#a6e0de',
  300: '#6fc9ca',
  400: '#35abb2',
  500: '#148c98',
  600: '#0b7180',
  700: '#0b5b69',
  800: '#0d4855',
  900: '#0b3440',
};
export type Shades = typeof SEA;

/** Red, green and blue of `#rrggbb`, each from 0 to 1. */
export function channelsOf(colour: string): [number, number, number] {
  const at = (place: number): number => Number.parseInt(colour.slice(place, place + 2), 16) / 255;
  return [at(1), at(3), at(5)];
}

/** WCAG's relative luminance, on which alone a contrast depends. */
export function luminanceOf(colour: string): number {
  const linear = (part: number): number =>
    part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  const [red, green, blue] = channelsOf(colour);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** From black at -1, through the colour itself at 0, to white at 1. */
function mixed(colour: string, amount: number): string {
  const pairs = channelsOf(colour).map((part) => {
    const value = amount < 0 ? part * (1 + amount) : part + (1 - part) * amount;
    return Math.round(value * 255)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${pairs.join('')}`;
}

function asBrightAs(model: string, colour: string): string {
  const wanted = luminanceOf(model);
  let [low, high] = [-1, 1];
  while (high - low > 0.001) {
    const middle = (low + high) / 2;
    if (luminanceOf(mixed(colour, middle)) < wanted) low = middle;
    else high = middle;
  }
  return mixed(colour, low);
}

/**
 * Ten shades of the owner's colour, each as bright as the one that it replaces. Every contrast in
 * the product therefore stays what it was, whichever colour is chosen.
 */
export function shadesOf(accent: string | null): Shades {
  if (accent === null) return SEA;
  const shades = Object.entries(SEA).map(([step, model]): [string, string] => [
    step,
    asBrightAs(model, accent),
  ]);
  return { ...SEA, ...Object.fromEntries(shades) };
}

/** The theme's custom properties. */
export function accentProperties(accent: string | null): Record<string, string> {
  const shades = Object.entries(shadesOf(accent));
  return Object.fromEntries(shades.map(([step, shade]) => [`--color-sea-${step}`, shade]));
}
