import { z } from 'zod';
import { createProduct } from '../billing/prices.ts';
import { Refusal } from '../refusal.ts';
import { mergeMetadata, text } from './params.ts';
import { productData } from './purchases.ts';
import { newestFirst, pageOf, paging, retrieval, route } from './route.ts';

export const catalogueRoutes = [
  route(
    'POST',
    '/v1/products',
    { ...productData.shape, id: text.optional() },
    (merchant, params) => {
      if (params.id && merchant.products.find(params.id)) {
        throw new Refusal('Product already exists.', {
          code: 'resource_already_exists',
          param: 'id',
        });
      }
      return createProduct(merchant, { ...params, metadata: mergeMetadata({}, params.metadata) });
    },
  ),

  route('GET', '/v1/products', { ...paging, ids: z.array(text).optional() }, (merchant, params) =>
    pageOf(
      '/v1/products',
      newestFirst(merchant.products),
      params,
      ({ id }) => params.ids?.includes(id) ?? true,
    ),
  ),

  retrieval('/v1/products', (merchant) => merchant.products),
];
