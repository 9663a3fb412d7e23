import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { newId, newObject, type Merchant } from '../state/merchant.ts';
import type { PortalConfiguration, PortalSession } from '../state/objects.ts';
import { emptyable, flag, mergeMetadata, metadata, requireThat, text, url } from './params.ts';
import { matches, newestFirst, pageOf, paging, retrieval, route } from './route.ts';

const feature = z.strictObject({ enabled: flag });

const settings = z.strictObject({
  business_profile: z
    .strictObject({ headline: text.max(60), privacy_policy_url: url, terms_of_service_url: url })
    .partial()
    .optional(),
  default_return_url: emptyable(url).optional(),
  features: z
    .strictObject({
      customer_update: feature,
      invoice_history: feature,
      payment_method_update: feature.extend({
        payment_method_configuration: emptyable(text).optional(),
      }),
      subscription_cancel: feature,
      subscription_pause: feature,
      subscription_update: feature,
    })
    .partial(),
  metadata,
  name: emptyable(text.max(256)).optional(),
});
type Settings = z.output<typeof settings>;

export function configurePortal(
  merchant: Merchant,
  stored: PortalConfiguration,
  params: Partial<Settings>,
): PortalConfiguration {
  const update = {
    ...stored.features.payment_method_update,
    ...params.features?.payment_method_update,
  };
  if (update.payment_method_configuration) {
    const param = 'features[payment_method_update][payment_method_configuration]';
    const { active } = merchant.methodConfigurations.get(
      update.payment_method_configuration,
      param,
    );
    requireThat(active, param, 'This payment method configuration is not active.');
  }
  return merchant.portalConfigurations.put({
    ...stored,
    ...params,
    business_profile: { ...stored.business_profile, ...params.business_profile },
    features: { ...stored.features, ...params.features, payment_method_update: update },
    metadata: mergeMetadata(stored.metadata, params.metadata),
  });
}

/** Only a configuration saved in the dashboard is the default; one made by API never is. */
export function createPortalConfiguration(
  merchant: Merchant,
  params: Settings,
): PortalConfiguration {
  const off = { enabled: false };
  const blank = {
    ...newObject(merchant, 'billing_portal.configuration', 'bpc'),
    active: true,
    business_profile: { headline: null, privacy_policy_url: null, terms_of_service_url: null },
    default_return_url: null,
    features: {
      customer_update: off,
      invoice_history: off,
      payment_method_update: { ...off, payment_method_configuration: null },
      subscription_cancel: off,
      subscription_pause: off,
      subscription_update: off,
    },
    is_default: false,
    name: null,
  };
  return configurePortal(merchant, blank, params);
}

const flowData = z.strictObject({
  type: z.literal('payment_method_update'),
  after_completion: z
    .discriminatedUnion('type', [
      z.strictObject({
        type: z.literal('redirect'),
        redirect: z.strictObject({ return_url: url }),
      }),
      z.strictObject({ type: z.enum(['hosted_confirmation', 'portal_homepage']) }),
    ])
    .default({ type: 'hosted_confirmation' }),
});

function flowFrom({
  type,
  after_completion: after,
}: z.output<typeof flowData>): PortalSession['flow'] {
  return { type, after_completion: { hosted_confirmation: null, redirect: null, ...after } };
}

const path = '/v1/billing_portal/configurations';

export const portalRoutes = [
  route('POST', path, settings.shape, createPortalConfiguration),

  retrieval(path, (merchant) => merchant.portalConfigurations),

  route('GET', path, { ...paging, active: flag.optional() }, (merchant, params) =>
    pageOf(path, newestFirst(merchant.portalConfigurations), params, ({ active }) =>
      matches(params.active, active),
    ),
  ),

  route(
    'POST',
    `${path}/:id`,
    { ...settings.partial().shape, active: flag.optional() },
    (merchant, params, id) =>
      configurePortal(merchant, merchant.portalConfigurations.get(id), params),
  ),

  route(
    'POST',
    '/v1/billing_portal/sessions',
    {
      customer: text,
      configuration: text.optional(),
      flow_data: flowData.optional(),
      return_url: url.optional(),
    },
    (merchant, params) => {
      if (!params.configuration) {
        throw new Refusal('No configuration was provided, and this account has no default one.');
      }
      const configuration = merchant.portalConfigurations.get(
        params.configuration,
        'configuration',
      );
      requireThat(configuration.active, 'configuration', 'This configuration is not active.');
      requireThat(
        !params.flow_data || configuration.features.payment_method_update.enabled,
        'flow_data[type]',
        'This configuration does not let customers update their payment method.',
      );
      const id = newId('bps');
      return merchant.portalSessions.put({
        id,
        object: 'billing_portal.session',
        configuration: configuration.id,
        created: merchant.now(),
        customer: merchant.customers.get(params.customer, 'customer').id,
        flow: params.flow_data ? flowFrom(params.flow_data) : null,
        livemode: false,
        return_url: params.return_url ?? configuration.default_return_url,
        url: merchant.pageUrl(`/portal/${id}`),
      });
    },
  ),
];
