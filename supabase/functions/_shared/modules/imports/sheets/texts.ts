import { walkXml, type Part, type XmlVisitor } from './xml.ts';

/** Gathers the text of each `holder` tag: its runs or else its value, without pronunciation. */
export function textsOf(
  holder: string,
  found: (text: string) => void,
): Required<Pick<XmlVisitor, 'open' | 'text' | 'close'>> {
  let runs = '';
  let value = '';
  let inside = '';
  let isPronunciation = false;
  return {
    open(tag) {
      inside = tag;
      if (tag === holder) runs = value = '';
      else if (tag === 'rPh') isPronunciation = true;
    },
    text(text) {
      if (inside === 'v') value += text;
      else if (inside === 't' && !isPronunciation) runs += text;
    },
    close(tag) {
      inside = '';
      if (tag === holder) found(runs || value);
      else if (tag === 'rPh') isPronunciation = false;
    },
  };
}

export type SharedStrings = (index: number) => string;

// Half a million strings take three times the memory of their text, so they are kept joined.
const JOINED = 1000;

export async function readSharedStrings(part?: Part): Promise<SharedStrings> {
  const joined: string[] = [];
  const ends: number[] = [];
  const waiting: string[] = [];
  const startOf = (index: number): number => (index % JOINED === 0 ? 0 : (ends[index - 1] ?? 0));
  const keep = (text: string): void => {
    ends.push(startOf(ends.length) + text.length);
    if (waiting.push(text) === JOINED) joined.push(waiting.splice(0).join(''));
  };
  if (part) await walkXml(part, textsOf('si', keep));
  joined.push(waiting.join(''));
  return (index) =>
    joined[Math.floor(index / JOINED)]?.slice(startOf(index), ends[index] ?? 0) ?? '';
}
