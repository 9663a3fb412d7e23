import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accentProperties, channelsOf, luminanceOf, shadesOf } from './accent.ts';

function contrast(one: string, other: string): number {
  const [dark, light] = [luminanceOf(one), luminanceOf(other)].sort((a, b) => a - b);
  return (light! + 0.05) / (dark! + 0.05);
}

test("with no accent, the shades are the theme's", () => {
  const theme = readFileSync('web/src/app/theme.css', 'utf8');
  for (const [name, shade] of Object.entries(accentProperties(null))) {
    expect(theme).toContain(`${name}: ${shade};`);
  }
});

test('whichever colour is chosen, text passes WCAG AA as the theme promises', () => {
  expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
  const colour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(colour, (accent) => {
      const shades = shadesOf(accent);
      for (const ground of ['#ffffff', '#f9f2e3', shades[100]]) {
        expect(contrast(shades[600], ground)).toBeGreaterThanOrEqual(4.5);
      }
      expect(contrast(shades[200], shades[900])).toBeGreaterThanOrEqual(4.5);
      expect(contrast('#b53a22', shades[100])).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 340, numRuns: 300, examples: [['#ffffff'], ['#000000'], ['#ffff00'], ['#0000ff']] },
  );
});

test('the shades keep the hue that was chosen', () => {
  for (const shade of Object.values(shadesOf('#d40000'))) {
    const [red, green, blue] = channelsOf(shade);
    expect([red > green, green]).toEqual([true, blue]);
  }
});
