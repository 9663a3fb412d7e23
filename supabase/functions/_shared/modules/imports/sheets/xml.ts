import { Parser } from 'htmlparser2';
import { damagedWorkbook } from '../../../domain/imports/sheet.ts';

export interface XmlVisitor {
  open(tag: string, attributes: Record<string, string | undefined>): void;
  text?(text: string): void;
  close?(tag: string): void;
  /** Ends the reading early. */
  isDone?(): boolean;
}

// A workbook nests about ten deep, and the parser's time for a tag grows with the depth.
const DEEPEST = 64;

export const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Streams one part of a workbook past the visitor. One that is missing or cut short is refused. */
export async function walkXml(
  part: (() => AsyncIterable<string>) | undefined,
  visitor: XmlVisitor,
): Promise<void> {
  let depth = 0;
  const seen = { isWhole: false };
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > DEEPEST) throw damagedWorkbook();
        visitor.open(withoutPrefix(tag), attributes);
      },
      ontext: (text) => visitor.text?.(text),
      onclosetag(tag) {
        seen.isWhole = --depth === 0;
        visitor.close?.(withoutPrefix(tag));
      },
    },
    { xmlMode: true },
  );
  for await (const piece of part?.() ?? []) {
    parser.write(piece);
    if (visitor.isDone?.()) return;
  }
  if (!seen.isWhole) throw damagedWorkbook();
}
