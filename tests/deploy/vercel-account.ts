import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Hono } from 'hono';
import { listen, LOOPBACK, toListener } from '../../local/listen.ts';
import type { OnStop } from '../../local/stop-list.ts';
import { VERCEL_CLI } from '../../scripts/deploy/hosts.ts';

const credentials = {
  VERCEL_TOKEN: 'sample',
  VERCEL_ORG_ID: 'team_sample',
  VERCEL_PROJECT_ID: 'prj_sample',
};
const team = { id: credentials.VERCEL_ORG_ID, slug: 'sample', name: 'Sample' };
const project = { id: credentials.VERCEL_PROJECT_ID, accountId: team.id, name: 'hauling' };
const deployment = {
  id: 'dpl_sample',
  url: 'hauling.test',
  target: 'production',
  readyState: 'READY',
  alias: ['hauling.test'],
  aliasAssigned: true,
};

/** As much of Vercel's API as its CLI calls to upload a site, and the way to point the CLI at it. */
export async function newVercelAccount(folder: string, onStop: OnStop) {
  const contents = new Map<string, Buffer>();
  /** Each has its files by path, and all else that the CLI said about it. */
  const deployments: any[] = [];

  const app = new Hono()
    .use(async (c, next) =>
      c.req.header('authorization') === `Bearer ${credentials.VERCEL_TOKEN}`
        ? next()
        : c.json({ error: { code: 'forbidden', message: 'Not authorized' } }, 403),
    )
    .get('/v2/user', (c) => c.json({ user: { id: 'user_sample', username: 'owner' } }))
    .get('/:version/teams', (c) => c.json({ teams: [team] }))
    .get(`/teams/${team.id}`, (c) => c.json(team))
    .get(`/v9/projects/${project.id}`, (c) => c.json(project))
    .post('/v2/files', async (c) => {
      const bytes = Buffer.from(await c.req.arrayBuffer());
      contents.set(createHash('sha1').update(bytes).digest('hex'), bytes);
      return c.json({});
    })
    // The CLI first names its files, and is told which of them to send.
    .post('/v13/deployments', async (c) => {
      const wanted = await c.req.json();
      const files = (wanted.files as { file: string; sha?: string }[]).filter(({ sha }) => sha);
      const missing = files.map(({ sha }) => sha!).filter((sha) => !contents.has(sha));
      if (missing.length > 0) return c.json({ error: { code: 'missing_files', missing } }, 400);
      const byPath = files.map(({ file, sha }) => [file, contents.get(sha!)]);
      deployments.push({ ...wanted, files: Object.fromEntries(byPath) });
      return c.json(deployment);
    })
    .get(`/v13/deployments/${deployment.id}`, (c) => c.json(deployment))
    .get(`/v3/now/deployments/${deployment.id}/events`, (c) => c.body(''))
    .notFound((c) => c.json({ error: { code: 'not_found', message: c.req.path } }, 404));

  const api = await listen(toListener(app.fetch));
  onStop(api.close);
  const outsideCalls: string[] = [];
  api.server.on('connect', ({ url = '' }, socket) => {
    outsideCalls.push(url);
    socket.destroy();
  });

  // Fetched now, since the upload is run with no way out.
  const fetching = ['--yes', '--prefer-offline', `--package=${VERCEL_CLI}`, 'node', '--version'];
  await promisify(execFile)('npx', fetching, { cwd: folder });

  return {
    credentials,
    deployments,
    outsideCalls,
    cliFlags: [`--api=${api.url}`, `--global-config=${join(folder, 'vercel-home')}`],
    cliSettings: {
      npm_config_offline: 'true',
      NO_UPDATE_NOTIFIER: '1',
      VERCEL_TELEMETRY_DISABLED: '1',
      // Its crash reports have no switch, so they go to a proxy that lets nothing through.
      https_proxy: api.url,
      HTTPS_PROXY: api.url,
      no_proxy: LOOPBACK,
      NO_PROXY: LOOPBACK,
    },
  };
}
