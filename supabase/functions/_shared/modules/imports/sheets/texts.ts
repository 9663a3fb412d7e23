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

export async function readSharedStrings(part?: Part): Promise<string[]> {
  const strings: string[] = [];
  if (part)
    await walkXml(
      part,
      textsOf('si', (text) => strings.push(text)),
    );
  return strings;
}
