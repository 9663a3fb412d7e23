import type { Reading } from './reading.ts';

export type Pin = {
  latitude: number;
  longitude: number;
};

const DECIMAL = String.raw`([+-]?\d{1,3}\.\d+)`;

// The first match wins. A link can hold both the marked place and the map's centre, and the place
// is the one meant.
const LINK_SPELLINGS = [
  `!3d${DECIMAL}!4d${DECIMAL}`,
  `mlat=${DECIMAL}&mlon=${DECIMAL}`,
  String.raw`[?&](?:q|query|ll|coordinate|destination|daddr)=(?:loc:)?${DECIMAL}[,+\s]+${DECIMAL}`,
  String.raw`(?:/place/|/search/|geo:)${DECIMAL}[,+\s]+${DECIMAL}`,
  `@${DECIMAL},${DECIMAL}`,
  String.raw`#map=\d+/${DECIMAL}/${DECIMAL}`,
].map((spelling) => new RegExp(spelling));

const ANGLE = /(\d+(?:[.,]\d+)?)(?:\s*°\s*(\d+(?:\.\d+)?)\s*['′’](?:\s*(\d+(?:\.\d+)?))?)?/g;

function anglesInLink(link: string): number[] {
  const plain = link.replace(/%2c/gi, ',').replace(/%20/g, ' ');
  const found = LINK_SPELLINGS.map((spelling) => spelling.exec(plain)).find(Boolean);
  return found?.slice(1).map((angle) => Math.abs(Number(angle))) ?? [];
}

function anglesInText(text: string): number[] {
  return Array.from(
    text.matchAll(ANGLE),
    ([, degrees = '', minutes = 0, seconds = 0]) =>
      Number(degrees.replace(',', '.')) + Number(minutes) / 60 + Number(seconds) / 3600,
  );
}

export function isInTerritory({ latitude, longitude }: Pin): boolean {
  return latitude >= 17.5 && latitude <= 19 && longitude >= -65.5 && longitude <= -64;
}

/** By a box around the island and its cays, which St. Thomas and Tortola lie outside. */
export function isOnStJohn({ latitude, longitude }: Pin): boolean {
  return latitude >= 18.29 && latitude <= 18.377 && longitude >= -64.815 && longitude <= -64.65;
}

const METRES_PER_DEGREE = 111_000;

/** As the crow flies. Over so small an island, the earth is flat enough. */
export function metresBetween(one: Pin, other: Pin): number {
  const east = (one.longitude - other.longitude) * Math.cos((one.latitude * Math.PI) / 180);
  return Math.hypot(one.latitude - other.latitude, east) * METRES_PER_DEGREE;
}

/** Six decimals of a degree are about 10 cm, which is exact enough. */
const rounded = (degrees: number): number => Number(degrees.toFixed(6));

/**
 * Reads coordinates, in decimals or in degrees and minutes, or a map's link. The islands lie near
 * 18° north and 65° west, so a lost minus sign or a swapped pair still has only one meaning.
 */
export function readPin(text: string): Reading<Pin> {
  const isLink = /\/\/|geo:|\.[a-z]+\//i.test(text);
  const angles = isLink ? anglesInLink(text) : anglesInText(text);
  if (angles.length !== 2) {
    return {
      problem: isLink
        ? 'That link holds no coordinates. Open it, then copy the long address from the browser'
        : 'Paste a map link, or coordinates like 18.331, -64.794',
    };
  }
  const [north, west] = [Math.min(...angles), Math.max(...angles)];
  if (!isInTerritory({ latitude: north, longitude: -west })) {
    return { problem: 'That point is not in the Virgin Islands' };
  }
  return { value: { latitude: rounded(north), longitude: -rounded(west) } };
}

export function formatPin({ latitude, longitude }: Pin): string {
  return `${rounded(latitude)}, ${rounded(longitude)}`;
}

/** Opens the phone's maps app, or else the browser's. */
export function pinUrl({ latitude, longitude }: Pin): string {
  return `https://www.google.com/maps/search/?api=1&query=${latitude},${longitude}`;
}
