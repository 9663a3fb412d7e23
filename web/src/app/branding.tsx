import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Site } from '@contract/site/site.ts';
import { brandStamp } from '@domain/brand.ts';
import { brandOf } from '@/lib/use-brand.ts';
import { publicRead } from '@/lib/use-public-read.ts';

/**
 * Brings the page's colours and icons up to date, where the owner has changed them since the build.
 * It asks for nothing itself, and follows what the page reads.
 */
export function Branding(): null {
  const { data: brand } = useQuery({
    ...publicRead<Site>('/api/site'),
    select: brandOf,
    enabled: false,
  });
  useEffect(() => {
    if (!brand || document.documentElement.dataset.brand === brandStamp(brand)) return;
    import('./apply-brand.ts')
      .then(({ applyBrand }) => applyBrand(brand))
      // Without signal, the page keeps the look that it was built with.
      .catch(() => undefined);
  }, [brand]);
  return null;
}
