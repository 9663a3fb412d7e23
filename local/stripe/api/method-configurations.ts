import { z } from 'zod';
import { createMethodConfiguration, withPreferences } from '../payments/method-configurations.ts';
import { methodTypes } from '../payments/method-types.ts';
import { flag, parseParams, requireThat, text } from './params.ts';
import { matches, newestFirst, pageOf, paging, retrieval, route } from './route.ts';

const preference = z.strictObject({
  display_preference: z.strictObject({ preference: z.enum(['none', 'off', 'on']) }),
});
const preferences = z.partialRecord(z.enum(methodTypes), preference);
const anyType = Object.fromEntries(methodTypes.map((type) => [type, z.unknown().optional()]));
const naming = z.object({ name: text.max(100) });
const changes = z.object({ name: text.max(100).optional(), active: flag.optional() });

const path = '/v1/payment_method_configurations';

export const methodConfigurationRoutes = [
  route('POST', path, { ...anyType, ...naming.shape }, (merchant, { name, ...types }) =>
    createMethodConfiguration(merchant, { name }, parseParams(preferences, types)),
  ),

  retrieval(path, (merchant) => merchant.methodConfigurations),

  route('GET', path, { ...paging, active: flag.optional() }, (merchant, params) =>
    pageOf(path, newestFirst(merchant.methodConfigurations), params, ({ active }) =>
      matches(params.active, active),
    ),
  ),

  route('POST', `${path}/:id`, { ...anyType, ...changes.shape }, (merchant, params, id) => {
    const stored = merchant.methodConfigurations.get(id);
    const { name = stored.name, active = stored.active, ...types } = params;
    requireThat(active || !stored.is_default, 'active', 'The default one cannot be turned off.');
    return merchant.methodConfigurations.put(
      withPreferences({ ...stored, name, active }, parseParams(preferences, types)),
    );
  }),
];
