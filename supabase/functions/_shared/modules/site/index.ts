import { contentEndpoints } from './content-endpoints.ts';
import { siteEndpoints } from './endpoints.ts';
import { pictureEndpoints } from './picture-endpoints.ts';
import { versionEndpoints } from './version-endpoints.ts';

export { rebuildSite } from './rebuild-site.ts';

export const endpoints = [
  ...contentEndpoints,
  ...siteEndpoints,
  ...versionEndpoints,
  ...pictureEndpoints,
];
