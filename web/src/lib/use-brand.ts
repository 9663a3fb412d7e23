import type { Brand } from '@contract/site/brand.ts';
import type { Site } from '@contract/site/site.ts';
import { usePublicRead } from './use-public-read.ts';

export const brandOf = (site: Site): Brand => site.brand;

export function useBrand(): Brand | undefined {
  return usePublicRead('/api/site', brandOf).data;
}
