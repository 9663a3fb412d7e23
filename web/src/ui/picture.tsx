import { useCallback, type ReactNode } from 'react';

/** A photo that is held in memory. */
export function Picture({
  jpeg,
  alt,
  className,
}: {
  jpeg: Blob;
  alt: string;
  className: string;
}): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(jpeg);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [jpeg],
  );
  return <img ref={show} alt={alt} className={className} />;
}
