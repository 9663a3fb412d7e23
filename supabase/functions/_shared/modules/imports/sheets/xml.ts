import { decodeXML } from 'entities/decode';

// A workbook may hold 50 MB of XML, for which a full parser needs over twice a function's 2 s of
// CPU. Its parts are flat and regular, so patterns can pick out the few tags that matter.

const CDATA = /<!\[CDATA\[(.*?)(\]\]>|$)/gs;
const PRONUNCIATION = /<(?:\w+:)?rPh\b.*?rPh>/gs;
const ATTRIBUTES = String.raw`(?:\s+[\w:.-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*`;

// A search is fast when it starts with a rare character, and in XML `<` is the commonest.
const hasCdata = (xml: string): boolean => xml.includes('![') && xml.includes('<![CDATA[');

/** Turns each finished CDATA section into ordinary text. */
function withoutCdata(xml: string): string {
  if (!hasCdata(xml)) return xml;
  return xml.replace(CDATA, (whole, text: string, end: string) =>
    end ? text.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : whole,
  );
}

export function withoutPronunciation(xml: string): string {
  return xml.includes('Ph') ? xml.replace(PRONUNCIATION, '') : xml;
}

export function readText(stored: string): string {
  return decodeXML(stored)
    .replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .trim();
}

/** Cuts a stream of XML anew, so that no row and no shared string spans two pieces. */
export async function* inWholePieces(stream: AsyncIterable<string>): AsyncGenerator<string> {
  let waiting = '';
  for await (const text of stream) {
    waiting += text;
    if (!/(?:row|si)>/.test(text)) continue;
    const xml = withoutCdata(waiting);
    const end = hasCdata(xml) ? 0 : (/^.*<\/(?:\w+:)?(?:row|si)>/s.exec(xml)?.[0].length ?? 0);
    yield xml.slice(0, end);
    waiting = xml.slice(end);
  }
  yield withoutCdata(waiting);
}

export async function allOf(pieces: AsyncIterable<string>): Promise<string[]> {
  const all: string[] = [];
  for await (const piece of pieces) all.push(piece);
  return all;
}

/** Finds those opening tags, whatever their prefix: the name, the attributes and the text after. */
export function openingTags(...names: string[]): RegExp {
  return new RegExp(String.raw`<(?:\w+:)?(${names.join('|')})(${ATTRIBUTES})\s*/?>([^<]*)`, 'g');
}

/** Gives the reader of one attribute, whatever its prefix. */
export function attribute(name: string): (attributes: string) => string | undefined {
  const pattern = new RegExp(String.raw`\s(?:\w+:)?${name}\s*=\s*(?:"([^"]*)"|'([^']*)')`);
  return (attributes) => {
    const found = pattern.exec(attributes);
    return found ? decodeXML(found[1] ?? found[2] ?? '') : undefined;
  };
}
