import { readdirSync, readFileSync } from 'node:fs';
import { inProject } from '../../local/project.ts';

/** Stands for the site's address in what was recorded. */
export const RECORDED_SITE = 'http://localhost:3000';

export interface CastMember {
  /** The subscription's. */
  id: string;
  email: string | null;
  stripeCustomerId: string | null;
  /** What was unpaid of the open invoices, by the release's own account. */
  owedCents: number;
  /** What the release said it would bill next, with the waiting charges and credits. */
  nextCharge: { date: string; totalCents: number; lines: object[] } | null;
}

export interface Release {
  lastMigration: string;
  stoppedAt: string;
  /** Paths that people held when the release stopped, and that still led somewhere. */
  links: Record<
    'calendar' | 'unsubscribe' | 'staffInvitation' | 'checkout' | 'saveCard' | 'photo',
    string
  >;
  /** Of `admin`, `driver` and the members of the cast who were signed in. */
  refreshTokens: Record<string, string>;
  /** On the driver's phone. */
  unsentTaps: { id: string }[];
  /** By the name of their story in `recording`. */
  cast: Record<string, CastMember>;
}

export interface RecordedAnswer {
  /** `visitor`, or a name in `refreshTokens`. */
  caller: string;
  path: string;
  body: any;
}

export const VERSIONS = readdirSync(inProject('tests/releases')).filter((name) => /^\d/.test(name));

export const releaseFile = (version: string, name: string) =>
  inProject(`tests/releases/${version}/${name}`);

export const readReleaseFile = (version: string, name: string) =>
  readFileSync(releaseFile(version, name), 'utf8');

export const readRelease = (version: string): Release =>
  JSON.parse(readReleaseFile(version, 'release.json'));

export const readAnswers = (version: string): RecordedAnswer[] =>
  readReleaseFile(version, 'answers.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
