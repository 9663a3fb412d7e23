import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useStormPack } from '@/features/closures/api/use-storm-pack.ts';
import { StormPack } from '@/features/closures/storms/pack/storm-pack.tsx';
import { BackLink } from '@/ui/back-link.tsx';
import { Loaded } from '@/ui/loaded.tsx';

export function StormPackPage(): ReactNode {
  const [search] = useSearchParams();
  return (
    <>
      <div className="print:hidden">
        <BackLink to="/admin/storm">Storm Mode</BackLink>
      </div>
      <Loaded query={useStormPack()}>
        {(pack) => <StormPack pack={pack} printsAtOnce={search.has('print')} />}
      </Loaded>
    </>
  );
}
