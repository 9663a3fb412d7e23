import { useCallback, type ReactNode } from 'react';
import { Loaded } from '@/ui/loaded.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { usePhoto, type Authoriser, type WhichPhoto } from './api/use-photo.ts';

function Picture({ jpeg }: { jpeg: Blob }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(jpeg);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [jpeg],
  );
  return (
    <img
      ref={show}
      alt="The stop as the driver left it"
      className="mx-auto max-h-[70dvh] rounded-xl"
    />
  );
}

export function PickupPhoto({
  session,
  photo,
}: {
  session: Authoriser;
  photo: WhichPhoto;
}): ReactNode {
  return (
    <Loaded query={usePhoto(session, photo)} skeleton={<Skeleton className="aspect-4/3" />}>
      {(jpeg) => <Picture jpeg={jpeg} />}
    </Loaded>
  );
}
