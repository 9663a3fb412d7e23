import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { SampleStack } from './sample-stack.ts';

export const CPU_MS = 2000;
// A request shares its isolate's CPU with others, so it should take half at most.
export const REQUEST_CPU_MS = 1000;
export const MEMORY_MB = 256;

function readProc(pid: string, file: string) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function cpuMsOf(pid: string) {
  const [user, system] = readProc(pid, 'stat').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) * 10;
}

function functionProcess({ pid: stackPid }: SampleStack, name: string) {
  const pid = readdirSync('/proc').find(
    (each) =>
      readProc(each, 'status').includes(`\nPPid:\t${stackPid}\n`) &&
      readProc(each, 'cmdline').includes(`${name}/index.ts`),
  );
  if (!pid) throw new Error(`The ${name} function's process was not found in /proc.`);
  return pid;
}

/** Has the stack start the function anew, with nothing compiled and no memory held. */
export async function coldStart(stack: SampleStack) {
  const pid = functionProcess(stack, 'api');
  process.kill(Number(pid));
  while (existsSync(`/proc/${pid}`)) await setTimeout(50);
  while ((await stack.people.visitor.get('/api/health')).status !== 200) await setTimeout(50);
}

const megabytes = (pid: string, field: string) =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readProc(pid, 'status'))?.[1]) / 1024;

/**
 * What Supabase's runtime holds a function to: the CPU time of the thread that runs its code, and
 * its heap and buffers. Here memory is all that the process holds but the Deno program itself,
 * which is more. Needs Linux.
 */
export function functionUsage(stack: SampleStack, name = 'api') {
  const pid = functionProcess(stack, name);
  return async (work: () => Promise<unknown>) => {
    // Resets the peak of resident memory.
    writeFileSync(`/proc/${pid}/clear_refs`, '5');
    const thread = `${pid}/task/${pid}`;
    const before = { thread: cpuMsOf(thread), process: cpuMsOf(pid) };
    await work();
    return {
      cpuMs: cpuMsOf(thread) - before.thread,
      processCpuMs: cpuMsOf(pid) - before.process,
      peakMb: megabytes(pid, 'VmHWM') - megabytes(pid, 'RssFile'),
    };
  };
}

async function connections({ sql }: SampleStack) {
  const rows = await sql(
    "select pid::text from pg_stat_activity where datname = current_database() and backend_type = 'client backend'",
  );
  return new Map(rows.map(({ pid }): [string, number] => [pid, cpuMsOf(pid)]));
}

/** The CPU time that Postgres spends for the stack during `work`. */
export async function databaseCpuMs(stack: SampleStack, work: () => Promise<unknown>) {
  const before = await connections(stack);
  await work();
  const after = [...(await connections(stack))];
  return after.reduce((total, [pid, ms]) => total + ms - (before.get(pid) ?? 0), 0);
}
