import {
  denoEnvironment,
  denoProgram,
  entryOf,
  functionArguments,
} from '../local/functions/deno.ts';
import { runProgram } from './run-program.ts';

// The functions share nearly all their code, so one run checks them, with the largest import map.
process.exitCode = await runProgram(
  [denoProgram(), 'check', ...functionArguments('api'), entryOf('jobs'), entryOf('stripe-webhook')],
  denoEnvironment(),
);
