import { execFile } from 'node:child_process';
import { inProject } from '../local/project.ts';
import { Refusal } from '../local/refusal.ts';

const QUIET = { DO_NOT_TRACK: '1', SUPABASE_NO_UPDATE_NOTIFIER: '1' };

/** Runs the pinned Supabase CLI in this project and gives what it printed. */
export function supabaseCli(args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const cli = execFile(
      process.execPath,
      [inProject('node_modules/supabase/dist/supabase.js'), ...args],
      { cwd: inProject(), env: { ...process.env, ...QUIET, ...env }, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) => {
        // The other arguments may hold a password.
        const command = args.filter((arg) => /^[a-z]+$/.test(arg)).join(' ');
        if (error) reject(new Refusal(`supabase ${command} failed:\n${stderr}${stdout}`.trim()));
        else resolve(stdout);
      },
    );
    cli.stdin?.end();
  });
}
