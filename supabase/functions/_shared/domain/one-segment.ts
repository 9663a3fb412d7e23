/** Island numbers are not promised texts of several parts. */
export const SEGMENT_LENGTH = 160;

const OPT_OUT = ' Reply STOP to end.';

const LOOKALIKES: [RegExp, string][] = [
  [/[‘’`´]/g, "'"],
  [/[“”]/g, '"'],
  [/[–—−·•~]/g, '-'],
  [/[[{]/g, '('],
  [/[\]}]/g, ')'],
  [/[\\|]/g, '/'],
];

/** One character outside the GSM alphabet would cut a segment to 70. */
function inGsmAlphabet(text: string): string {
  return LOOKALIKES.reduce((plain, [from, to]) => plain.replace(from, to), text)
    .normalize('NFKD')
    .replace(/\s/g, ' ')
    .replace(/[^ -Z_a-z£¥ØøÆæß¡¿]/g, '')
    .replace(/ +/g, ' ')
    .trim();
}

function cutTo(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 2).replace(/[ ,.;:]+[^ ]{0,20}$|.$/, '')}...`;
}

/** Names the sender, and says how to stop where there is room. A link is whole or left out. */
export function oneSegment(
  sender: string,
  words: string,
  { link, canStop = true }: { link?: string; canStop?: boolean } = {},
): string {
  const said = cutTo(
    `${cutTo(inGsmAlphabet(sender), 30)}: ${inGsmAlphabet(words)}`,
    SEGMENT_LENGTH,
  );
  const endings = [link ? ` ${link}` : '', canStop && !said.includes('STOP') ? OPT_OUT : ''];
  return endings.reduce(
    (text, ending) => (text.length + ending.length > SEGMENT_LENGTH ? text : text + ending),
    said,
  );
}
