import type { Reading } from '../reading.ts';

const AIRBNB_ENDINGS =
  'com|ca|co\\.uk|ie|com\\.au|co\\.nz|de|at|ch|fr|be|nl|dk|se|no|fi|es|pt|it|mx|com\\.br';

/** The only hosts that the server fetches from, since anyone with an account can paste an address. */
const SITES: [name: string, host: RegExp][] = [
  ['Airbnb', new RegExp(`^((www|[a-z]{2})\\.)?airbnb\\.(${AIRBNB_ENDINGS})$`)],
  ['Vrbo', /^(www\.)?vrbo\.com$/],
  ['Booking.com', /^(ical|admin)\.booking\.com$/],
  ['Guesty', /^app\.guesty\.com$/],
  ['OwnerRez', /^app\.ownerrez\.com$/],
  ['Hostaway', /^platform\.hostaway\.com$/],
  ['Lodgify', /^([a-z\d-]+\.)?lodgify\.com$/],
  ['Smoobu', /^login\.smoobu\.com$/],
  ['Google', /^calendar\.google\.com$/],
];

export interface Source {
  url: string;
  name: string;
}

function parse(typed: string): URL | undefined {
  const address = typed.replace(/^[<"']|[>"']$/g, '').replace(/^webcals?:/i, 'https:');
  const whole = /^[a-z]+:\/\//i.test(address) ? address : `https://${address}`;
  return URL.canParse(whole) ? new URL(whole) : undefined;
}

/** Reads a pasted address. `others` are the beginnings of further addresses that may be fetched. */
export function readSource(typed: string, others: readonly string[]): Reading<Source> {
  const url = parse(typed);
  if (
    !url ||
    url.username ||
    url.password ||
    !/^https?:$/.test(url.protocol) ||
    !url.hostname.includes('.')
  ) {
    return {
      problem:
        'That is not a web address. Paste the one that the booking site gives for exporting its calendar.',
    };
  }
  url.hash = '';
  if (others.some((start) => url.href.startsWith(new URL(start).href))) {
    return { value: { url: url.href, name: url.hostname } };
  }

  const [name] = SITES.find(([, host]) => url.port === '' && host.test(url.hostname)) ?? [];
  if (!name) {
    const names = SITES.map(([each]) => each).join(', ');
    return { problem: `We do not read calendars from ${url.host}. We read those of ${names}.` };
  }
  url.protocol = 'https:';
  return { value: { url: url.href, name } };
}
