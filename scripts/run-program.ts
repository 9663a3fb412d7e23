import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { delimiter } from 'node:path';
import { inProject } from '../local/project.ts';

function start(
  [program = '', ...args]: string[],
  settings: NodeJS.ProcessEnv,
  stdio: StdioOptions,
): ChildProcess {
  const PATH = [inProject('node_modules/.bin'), process.env.PATH].join(delimiter);
  return spawn(program, args, {
    cwd: inProject(),
    env: { ...process.env, PATH, ...settings },
    stdio,
    shell: process.platform === 'win32',
  });
}

function exitCodeOf(child: ChildProcess): Promise<number> {
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve(code ?? 1));
  });
}

/** Runs a program in the project, with its packages' commands on the PATH. Gives the exit code. */
export function runProgram(command: string[], settings: NodeJS.ProcessEnv = {}): Promise<number> {
  return exitCodeOf(start(command, settings, 'inherit'));
}

/** The same, but what it prints is kept and not shown. */
export async function runQuietly(command: string[]): Promise<{ code: number; output: string }> {
  const child = start(command, {}, ['ignore', 'pipe', 'pipe']);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  return { code: await exitCodeOf(child), output };
}
