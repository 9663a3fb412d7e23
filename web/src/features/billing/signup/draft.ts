import { useSyncExternalStore } from 'react';

// Session storage: it survives the trip to the payment page, and leaves with the tab.
const STORAGE_KEY = 'signup-draft';

/** What the visitor has entered so far, valid or not. */
export interface Draft {
  plans: string[];
  firstName: string;
  lastName: string;
  email: string;
  phone: string;
  address: string;
  /** The estate field's value. The form works the area and the estate out of it. */
  place: string;
  areaId: string;
  estate: string;
  promoCode: string;
  startDate: string;
  instructions: string;
  agreeToTerms: boolean;
}

/** A draft is kept as the form's own name and value pairs, so any text reads as some draft. */
function read(pairs: URLSearchParams): Draft {
  const text = (name: keyof Draft): string => pairs.get(name) ?? '';
  return {
    plans: pairs.getAll('plans'),
    firstName: text('firstName'),
    lastName: text('lastName'),
    email: text('email'),
    phone: text('phone'),
    address: text('address'),
    place: text('place'),
    areaId: '',
    estate: '',
    promoCode: text('promoCode'),
    startDate: text('startDate'),
    instructions: text('instructions'),
    agreeToTerms: pairs.has('agreeToTerms'),
  };
}

const BLANK = read(new URLSearchParams());
const listeners = new Set<() => void>();
let pairs: URLSearchParams | undefined;
let draft: Draft | undefined;

function currentPairs(): URLSearchParams {
  try {
    pairs ??= new URLSearchParams(sessionStorage.getItem(STORAGE_KEY) ?? '');
  } catch {
    pairs = new URLSearchParams();
  }
  return pairs;
}

function save(next: URLSearchParams): void {
  pairs = next;
  draft = read(next);
  for (const listener of listeners) listener();
  try {
    sessionStorage.setItem(STORAGE_KEY, next.toString());
  } catch {
    // Where storage is refused, the draft lasts as long as the page.
  }
}

export function setField(name: string, values: string[]): void {
  const next = new URLSearchParams(currentPairs());
  next.delete(name);
  for (const value of values) next.append(name, value);
  save(next);
}

/** Takes in what was entered in the prerendered form before this script arrived. */
export function adoptEntries(form: HTMLFormElement): void {
  const entered = new FormData(form);
  for (const name of new Set(entered.keys())) {
    const values = entered.getAll(name).filter((value) => typeof value === 'string');
    if (name === 'plans') values.forEach(choosePlan);
    else if (values.some(Boolean)) setField(name, values);
  }
}

/** Fills in the fields that are still blank. */
export function suggestFields(values: Record<string, string | null>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value && !currentPairs().get(name)) setField(name, [value]);
  }
}

/** Plans can be combined, so those already ticked stay. */
export function choosePlan(key: string): void {
  setField('plans', [...new Set([...currentPairs().getAll('plans'), key])]);
}

export function choosePlace(place: string): void {
  setField('place', [place]);
}

/** Names this filling of the form, so that sending it again replaces its unpaid signup. */
export function draftId(): string {
  const id = currentPairs().get('draftId') ?? crypto.randomUUID();
  setField('draftId', [id]);
  return id;
}

/**
 * `/?plan=basic` or `#choose-basic` chooses that plan, and `/?promo=SPRING` fills that code in. Each
 * does so once: a reload must not undo a later choice.
 */
export function adoptLink(): void {
  const address = new URL(window.location.href);
  const anchored = /^#choose-(.+)/.exec(address.hash)?.[1];
  const key = new URLSearchParams(anchored ? `plan=${anchored}` : address.search).get('plan');
  const code = address.searchParams.get('promo');
  if (!key && !code) return;
  if (key) choosePlan(key.toLowerCase());
  if (code) setField('promoCode', [code]);
  address.searchParams.delete('plan');
  address.searchParams.delete('promo');
  if (anchored) address.hash = 'signup';
  window.history.replaceState(window.history.state, '', address);
}

export function forgetDraft(): void {
  save(new URLSearchParams());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useDraft(): Draft {
  return useSyncExternalStore(
    subscribe,
    // The very same blank draft spares the prerendered form a second render.
    () => (draft ??= currentPairs().toString() ? read(currentPairs()) : BLANK),
    () => BLANK,
  );
}
