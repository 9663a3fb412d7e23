import { runCommand } from './refusal.ts';
import { readStackSettings } from './settings.ts';
import { startStack } from './start-stack.ts';
import { createStopList } from './stop-list.ts';

process.env.DO_NOT_TRACK = '1';
const { stop, ...stopList } = createStopList();

// A test that started this stack holds a channel to it, which closes however the test ends.
for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) {
  process.on(event, () => void stop().then(() => process.exit()));
}

await runCommand(async () => {
  const hotReload = process.argv.includes('--hot-reload');
  try {
    console.log(await startStack(readStackSettings(process.env), { hotReload, ...stopList }));
  } catch (error) {
    await stop();
    throw error;
  }
  process.send?.('ready');
});
