import { Hono } from 'hono';
import { MAX_FUNCTION_BYTES } from '../../scripts/deploy/bundles.ts';
import newAuthSettings from './new-auth-settings.json' with { type: 'json' };

export interface UploadedFunction {
  metadata: { entrypoint_path: string; verify_jwt?: boolean };
  /** Their text, by path. */
  files: Record<string, string>;
}

/** As much of Supabase's Management API as a deploy calls. It keeps what it is sent. */
export function createManagementApi(ref: string, accessToken: string) {
  const project = {
    // The CLI refuses an answer that lacks any one of Auth's settings.
    auth: { ...newAuthSettings } as Record<string, unknown>,
    api: {
      db_schema: 'public,graphql_public',
      db_extra_search_path: 'public,extensions',
      max_rows: 1000,
      db_pool: null,
      db_pool_acquisition_timeout: null,
      db_pool_max_lifetime: null,
      db_pool_max_idletime: null,
    },
    secrets: {} as Record<string, string>,
    functions: {} as Record<string, UploadedFunction>,
  };
  const staged: Record<string, UploadedFunction> = {};
  const unknownCalls: string[] = [];
  const v1 = `/v1/projects/${ref}`;

  const app = new Hono()
    .use(async (c, next) =>
      c.req.header('authorization') === `Bearer ${accessToken}`
        ? next()
        : c.json({ message: 'Unauthorized' }, 401),
    )
    .get(v1, (c) =>
      c.json({
        id: ref,
        ref,
        organization_id: 'sample',
        organization_slug: 'sample',
        name: 'Sample',
        region: 'us-east-1',
        created_at: '2026-12-01T00:00:00Z',
        status: 'ACTIVE_HEALTHY',
        database: {
          host: 'localhost',
          version: '17',
          postgres_engine: '17',
          release_channel: 'ga',
        },
      }),
    )
    .get(`${v1}/billing/addons`, (c) => c.json({ selected_addons: [], available_addons: [] }))
    .get(`/v2/projects/${ref}/config`, (c) => {
      const attributes = { api: project.api, auth: project.auth };
      return c.json({ data: { type: 'project_config', id: ref, attributes } });
    })
    .patch(`${v1}/postgrest`, async (c) => c.json(Object.assign(project.api, await c.req.json())))
    .patch(`${v1}/config/auth`, async (c) => {
      const changes = await c.req.json();
      const unknown = Object.keys(changes).find((name) => !(name in project.auth));
      if (unknown) return c.json({ message: `Unrecognized key: ${unknown}` }, 400);
      return c.json(Object.assign(project.auth, changes));
    })
    .post(`${v1}/secrets`, async (c) => {
      const secrets: { name: string; value: string }[] = await c.req.json();
      if (secrets.some(({ name }) => name.startsWith('SUPABASE_'))) {
        return c.json({ message: 'A name cannot start with SUPABASE_' }, 400);
      }
      for (const { name, value } of secrets) project.secrets[name] = value;
      return c.body(null, 201);
    })
    // Several functions are uploaded one by one, and then put in service together.
    .post(`${v1}/functions/deploy`, async (c) => {
      const slug = String(c.req.query('slug'));
      const form = await c.req.formData();
      const parts = form.getAll('file') as File[];
      if (parts.reduce((bytes, { size }) => bytes + size, 0) > MAX_FUNCTION_BYTES) {
        return c.json({ message: 'request entity too large' }, 413);
      }
      const files = await Promise.all(parts.map(async (file) => [file.name, await file.text()]));
      const metadata = JSON.parse(String(form.get('metadata')));
      staged[slug] = { metadata, files: Object.fromEntries(files) };
      return c.json({ ...metadata, id: slug, slug, name: slug, status: 'ACTIVE', version: 1 }, 201);
    })
    .put(`${v1}/functions`, async (c) => {
      const functions: { slug: string }[] = await c.req.json();
      for (const { slug } of functions) project.functions[slug] = staged[slug]!;
      return c.json({ functions });
    })
    .notFound((c) => {
      unknownCalls.push(`${c.req.method} ${c.req.path}`);
      return c.json({ message: 'Not found' }, 404);
    });

  return { fetch: app.fetch, project, unknownCalls };
}

export type HostedProject = ReturnType<typeof createManagementApi>['project'];
