import lighthouse, { type Flags, type Result } from 'lighthouse';

export const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'] as const;
export type Category = (typeof CATEGORIES)[number];

/** `simulate` computes a slow load from a fast one. `devtools` really slows the browser down. */
export type Throttling = 'simulate' | 'devtools';

export interface Audit {
  largestPaintMs: number;
  firstPaintMs: number;
  blockingMs: number;
  layoutShift: number;
  /** Out of 100. */
  score: (category: Category) => number;
  /** Lighthouse's measure of the machine, which falls when it is busy. */
  cpuIndex: number;
}

const ATTEMPTS = 3;

/** On a busy machine Chrome now and then records a trace that Lighthouse cannot read. */
async function load(url: string, flags: Flags, attempt = 1): Promise<Result> {
  const report = (await lighthouse(url, flags))?.lhr;
  if (report && !report.runtimeError) return report;
  const problem = `Lighthouse could not load ${url}. ${report?.runtimeError?.message ?? ''}`;
  if (attempt === ATTEMPTS) throw new Error(problem);
  console.warn(problem);
  return load(url, flags, attempt + 1);
}

/** One cold load on Lighthouse's phone profile: slow 4G and a CPU four times slower. */
export async function audit(url: string, port: number, throttling: Throttling): Promise<Audit> {
  const report = await load(url, {
    port,
    throttlingMethod: throttling,
    onlyCategories: [...CATEGORIES],
    disableFullPageScreenshot: true,
  });
  const measured = (name: string, value: number | null | undefined): number => {
    if (typeof value !== 'number') throw new Error(`Lighthouse gave no ${name} for ${url}.`);
    return value;
  };
  const metric = (name: string): number => measured(name, report.audits[name]?.numericValue);
  return {
    largestPaintMs: metric('largest-contentful-paint'),
    firstPaintMs: metric('first-contentful-paint'),
    blockingMs: metric('total-blocking-time'),
    layoutShift: metric('cumulative-layout-shift'),
    score: (category) => Math.round(measured(category, report.categories[category]?.score) * 100),
    cpuIndex: report.environment.benchmarkIndex,
  };
}
