import { remembering } from '../remembering.ts';
import { openingTags, readText, withoutPronunciation } from './xml.ts';

export type SharedStrings = (index: number) => string;

const TEXT_RUNS = openingTags('t');
const PLAIN = /^><t>([^<]*)<\/t><\/si>/;

function textOf(stored: string): string {
  const runs = (): string[] => Array.from(stored.matchAll(TEXT_RUNS), (run) => run[3] ?? '');
  return readText(PLAIN.exec(stored)?.[1] ?? runs().join(''));
}

/** Each is cut out when it is first asked for, since most may be in columns that are left out. */
export function sharedStrings(pieces: string[]): SharedStrings {
  const texts = pieces.map(withoutPronunciation);
  const pieceOf: number[] = [];
  const startOf: number[] = [];
  texts.forEach((xml, piece) => {
    const opening = /<(?:\w+:)?si\b/g;
    while (opening.test(xml)) {
      pieceOf.push(piece);
      startOf.push(opening.lastIndex);
    }
  });
  return remembering((index) => {
    const piece = pieceOf[index] ?? -1;
    const end = pieceOf[index + 1] === piece ? startOf[index + 1] : undefined;
    return textOf(texts[piece]?.slice(startOf[index], end) ?? '');
  });
}
