import { z } from 'zod';
import { apiVersion, newId, newObject, type Merchant } from '../state/merchant.ts';
import type { WebhookEndpoint } from '../state/objects.ts';
import { emptyable, flag, mergeMetadata, metadata, text, url } from './params.ts';
import { newestFirst, pageOf, paging, retrieval, route } from './route.ts';

const settings = z.strictObject({
  url,
  enabled_events: z.array(z.string().regex(/^(\*|[a-z_]+(\.[a-z_]+)+)$/, 'Invalid event')).min(1),
  description: emptyable(text).optional(),
  metadata,
});

export function createWebhookEndpoint(
  merchant: Merchant,
  params: z.output<typeof settings> & { id?: string; api_version?: string },
): WebhookEndpoint {
  return merchant.webhookEndpoints.put({
    ...newObject(merchant, 'webhook_endpoint', 'we'),
    api_version: null,
    description: null,
    status: 'enabled',
    ...params,
    metadata: mergeMetadata({}, params.metadata),
  });
}

const path = '/v1/webhook_endpoints';

/** Endpoints made here are only recorded: the stand-in sends events to the local stack alone. */
export const webhookEndpointRoutes = [
  route(
    'POST',
    path,
    { ...settings.shape, api_version: z.literal(apiVersion).optional() },
    // The secret is shown on creation and never again.
    (merchant, params) => ({ ...createWebhookEndpoint(merchant, params), secret: newId('whsec') }),
  ),

  retrieval(path, (merchant) => merchant.webhookEndpoints),

  route('GET', path, paging, (merchant, params) =>
    pageOf(path, newestFirst(merchant.webhookEndpoints), params),
  ),

  route(
    'POST',
    `${path}/:id`,
    { ...settings.partial().shape, disabled: flag.optional() },
    (merchant, { disabled, ...params }, id) =>
      merchant.webhookEndpoints.update(id, {
        ...params,
        ...(disabled !== undefined && { status: disabled ? 'disabled' : 'enabled' }),
        metadata: mergeMetadata(merchant.webhookEndpoints.get(id).metadata, params.metadata),
      }),
  ),

  route('DELETE', `${path}/:id`, {}, (merchant, _, id) => {
    merchant.webhookEndpoints.remove(merchant.webhookEndpoints.get(id).id);
    return { id, object: 'webhook_endpoint', deleted: true };
  }),
];
