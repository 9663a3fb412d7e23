import { execFileSync } from 'node:child_process';
import { inProject } from '../../local/project.ts';
import { messageOf, Refusal } from '../../local/refusal.ts';

function git(...args: string[]): string[] {
  try {
    const output = execFileSync('git', args, { cwd: inProject(), encoding: 'utf8', stdio: 'pipe' });
    return output.split('\0').filter(Boolean);
  } catch (error) {
    throw new Refusal(messageOf(error).trim());
  }
}

/** Every file added, edited or removed since this branch left `base`, committed or not. */
export function changedFiles(base: string): string[] {
  return [
    ...git('diff', '-z', '--name-only', '--no-renames', '--merge-base', base, '--'),
    ...git('ls-files', '-z', '--others', '--exclude-standard'),
  ];
}
