import { expect, test, vi } from 'vitest';
import { createStopList } from '../stop-list.ts';
import { startBuildHook } from './build-hook.ts';

test('a build that fails is reported, unless the stack is being stopped', async () => {
  const printed = vi.spyOn(console, 'error').mockReturnValue();
  const stopList = createStopList();
  let fail: (error: Error) => void = () => undefined;
  const build = () => new Promise<void>((_, reject) => (fail = reject));
  const { SITE_BUILD_HOOK_URL = '' } = await startBuildHook(build, stopList);

  await fetch(SITE_BUILD_HOOK_URL, { method: 'POST' });
  fail(new Error('The disk is full'));
  await fetch(SITE_BUILD_HOOK_URL, { method: 'POST' });
  const stopped = stopList.stop();
  fail(new Error('Interrupted'));
  await stopped;

  expect(printed.mock.calls).toEqual([['The disk is full']]);
});
