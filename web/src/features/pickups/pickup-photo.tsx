import type { ReactNode } from 'react';
import type { Authoriser } from '@/lib/session.ts';
import { Loaded } from '@/ui/loaded.tsx';
import { Picture } from '@/ui/picture.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { usePhoto, type WhichPhoto } from './api/use-photo.ts';

export function PickupPhoto({
  session,
  photo,
}: {
  session: Authoriser;
  photo: WhichPhoto;
}): ReactNode {
  return (
    <Loaded query={usePhoto(session, photo)} skeleton={<Skeleton className="aspect-4/3" />}>
      {(jpeg) => (
        <Picture
          jpeg={jpeg}
          alt="The stop as the driver left it"
          className="mx-auto max-h-[70dvh] rounded-xl"
        />
      )}
    </Loaded>
  );
}
