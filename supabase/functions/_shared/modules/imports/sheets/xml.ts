/// <reference types="./saxen.d.ts" />
import { decodeXML } from 'entities';
import { Parser } from 'saxen';
import { damagedWorkbook } from '../../../domain/imports/sheet.ts';

/** One XML file of a workbook, unpacked as it is read. */
export type Part = () => AsyncIterable<string>;

export interface XmlVisitor {
  /** Attributes are parsed only when asked for, and keep their entities. */
  open(tag: string, attributes: () => Record<string, string | undefined>): void;
  text?(text: string): void;
  close?(tag: string): void;
  /** Takes out of a piece what need not be parsed. */
  narrow?(xml: string): string;
  /** Ends the reading early. */
  isDone?(): boolean;
}

// A workbook nests about ten deep, and the parser holds every open tag.
const DEEPEST = 64;
// A cell holds 32,767 characters, and the parser reads an unfinished tag or text again with each piece.
const LONGEST_STRETCH = 250_000;

// Most of a sheet's million tags are too short to have one.
export const withoutPrefix = (name: string): string =>
  name.length > 2 ? name.slice(name.indexOf(':') + 1) : name;

/** Streams one part of a workbook past the visitor. One that is missing or cut short is refused. */
export async function walkXml(part: Part | undefined, visitor: XmlVisitor): Promise<void> {
  let depth = 0;
  let stretch = 0;
  const parser = new Parser()
    .on('openTag', (tag, attributes) => {
      if (++depth > DEEPEST) throw damagedWorkbook();
      stretch = 0;
      visitor.open(withoutPrefix(tag), attributes);
    })
    .on('text', (text) => visitor.text?.(text.includes('&') ? decodeXML(text) : text))
    .on('cdata', (text) => visitor.text?.(text))
    .on('closeTag', (tag) => {
      depth -= 1;
      visitor.close?.(withoutPrefix(tag));
    })
    .on('error', () => {
      throw damagedWorkbook();
    });
  if (!part) throw damagedWorkbook();
  for await (const piece of part()) {
    if (stretch > LONGEST_STRETCH) throw damagedWorkbook();
    stretch += piece.length;
    if (piece) parser.write(visitor.narrow?.(piece) ?? piece);
    if (visitor.isDone?.()) return;
  }
  parser.end();
}
