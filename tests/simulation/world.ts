import type { SignedInCustomer, SignedInStaff } from '../support/people.ts';
import type { OwnStack } from '../support/stack.ts';
import type { Dice } from './dice.ts';
import { Account } from './model/account.ts';
import type { Business } from './model/business.ts';
import type { Day } from './model/calendar.ts';
import type { Invoice } from './model/ledger.ts';
import type { Fees } from './model/money.ts';

/** One account, with all that the simulation has done to it. */
export interface Member {
  number: number;
  id: string;
  email: string | null;
  model: Account;
  session?: SignedInCustomer;
  /** It does one thing in a sitting, so that the order in which we hear of things is no matter. */
  lastActedAt: number;
  dispute?: { id: string; day: Day; cents: number; invoices: Invoice[] };
  diary: string[];
  /** A refused request, or a difference from the model. The member then does no more. */
  mishap?: string;
  story?: string[];
  /** Before the model took it up. */
  paidByCardBefore: number;
}

export interface World {
  stack: OwnStack;
  admin: SignedInStaff;
  plans: { id: string; key: string; cents: number }[];
  areaIds: string[];
  /** For an account opened now. */
  fees: Fees;
  business: Business;
  /** Without those that were merged into another. */
  members: Member[];
  opened: number;
  kills: number;
  pace: number;
  /** Happenings that take the first good chance they get. */
  awaited: Set<string>;
  /** When the sitting began. The stack's clock may be some hours on, within the same day. */
  now: number;
  today: Day;
  /** What the product may have yet to find out for itself, by waiting or by reconciling. */
  behind: Set<'retries' | 'reconciliation'>;
  /** Dice for one purpose at this moment, so that one choice never shifts another. */
  diceFor: (purpose: string | number) => Dice;
  count: (what: string, times?: number) => void;
  report: (problem: string) => void;
}

export interface Scene {
  world: World;
  member: Member;
  dice: Dice;
}

export interface Happening<Subject = Member> {
  name: string;
  /** How often it happens in a year to one that it applies to. */
  perYear: number;
  applies: (subject: Subject, world: World, member: Member) => unknown;
  /** Does it in the product and in the model. May give a detail for the diary. */
  make: (scene: Scene, subject: Subject) => Promise<unknown>;
}

export function addMember(world: World, id: string, email: string | null) {
  const model = new Account();
  model.fees = world.fees;
  const member: Member = {
    number: world.opened++,
    id,
    email,
    model,
    lastActedAt: world.now,
    diary: [],
    paidByCardBefore: 0,
  };
  world.members.push(member);
  world.business.accounts.push(model);
  return member;
}

export async function signedIn({ world, member }: Scene) {
  member.session ??= await world.stack.signIn(member.email ?? '');
  return member.session;
}

export function note(world: World, member: Member, what: string, detail: unknown = '') {
  world.count(what);
  member.diary.push(`${new Date(world.now).toISOString().slice(0, 13)} ${what} ${detail}`.trim());
}
