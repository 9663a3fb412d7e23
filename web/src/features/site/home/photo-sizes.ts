/** The two widths in which each photo is stored, and its height as a share of its width. */
export const PHOTO_SIZES = {
  hero: { small: 680, large: 1056, shape: 1 },
  about: { small: 680, large: 896, shape: 1 },
  card: { small: 480, large: 768, shape: 0.625 },
};
export type PhotoPlace = keyof typeof PHOTO_SIZES;
