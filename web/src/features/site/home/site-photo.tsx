import type { ReactNode } from 'react';
import type { Photo } from '@contract/site/home-page.ts';
import { picturePath } from '@domain/brand.ts';
import { PHOTO_SIZES, type PhotoPlace } from './photo-sizes.ts';

interface SitePhotoProps {
  photo: Photo;
  place: PhotoPlace;
  className: string;
}

export function SitePhoto({ photo, place, className }: SitePhotoProps): ReactNode {
  const { small, large, shape } = PHOTO_SIZES[place];
  return (
    <img
      loading={place === 'hero' ? undefined : 'lazy'}
      fetchPriority={place === 'hero' ? 'high' : undefined}
      // A phone takes the small one however fine its screen, since its signal is the scarcer thing.
      sizes={`(min-width: 640px) ${large / 2}px, (min-resolution: 2.1dppx) ${Math.floor(small / 3)}px, ${small / 2}px`}
      srcSet={`${picturePath(photo.small)} ${small}w, ${picturePath(photo.large)} ${large}w`}
      src={picturePath(photo.small)}
      alt={photo.description}
      width={large}
      height={large * shape}
      className={className}
    />
  );
}
