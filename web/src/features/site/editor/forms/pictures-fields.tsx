import type { Contents } from '@contract/site/versions.ts';
import type { ReactNode } from 'react';
import { inside, type Editing } from '../editing.ts';
import { PhotoField } from '../pictures/photo-field.tsx';
import { preparePhoto, prepareShare } from '../pictures/prepare.ts';

export function PicturesFields(pictures: Editing<Contents['pictures']>): ReactNode {
  return (
    <div className="space-y-6">
      <PhotoField
        label="Hero Picture"
        hint="It takes the film's place, and shows when someone shares a link. Keep the subject in the middle."
        editing={inside(pictures, 'hero')}
        prepare={async (file, upload) => ({
          ...(await preparePhoto(file, 'hero', upload)),
          share: await prepareShare(file, upload),
        })}
      />
      <PhotoField
        label="About Picture"
        hint="It takes the place of the drawing beside your story."
        editing={inside(pictures, 'about')}
        prepare={(file, upload) => preparePhoto(file, 'about', upload)}
      />
    </div>
  );
}
