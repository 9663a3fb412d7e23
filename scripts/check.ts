import { existsSync } from 'node:fs';
import { inProject } from '../local/project.ts';
import { runCommand } from '../local/refusal.ts';
import { changedFiles } from './check/changes.ts';
import { planChecks, type Check } from './check/plan.ts';
import { runQuietly } from './run-program.ts';

async function runLane(checks: Check[]): Promise<void> {
  for (const { name, command } of checks) {
    const started = Date.now();
    const { code, output } = await runQuietly(command);
    const seconds = Math.round((Date.now() - started) / 1000);
    console.log(`${code === 0 ? 'ok    ' : 'FAILED'} ${name} (${seconds} s)`);
    if (code !== 0) {
      console.log(`\n${output.trim()}\n`);
      process.exitCode = 1;
    }
  }
}

await runCommand(async () => {
  const base = process.argv[2] ?? 'main';
  const changed = changedFiles(base);
  console.log(`Files changed since ${base}: ${changed.length}`);
  const { lanes, untested } = planChecks(changed, (path) => existsSync(inProject(path)));
  await Promise.all(lanes.map(runLane));
  for (const subject of untested) console.log(`none   tests/api has no folder for ${subject}`);
});
