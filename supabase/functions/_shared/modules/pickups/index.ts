import { binPhotoEndpoints } from './bin-photo-endpoints.ts';
import { boardEndpoints } from './board-endpoints.ts';
import { dispatchEndpoints } from './dispatch-endpoints.ts';
import { pickupEndpoints } from './endpoints.ts';
import { missedPickupMail } from './mails.ts';

export {
  announcement,
  calendar,
  facts,
  factsWithContacts,
  joined,
  neighbours,
  type Contact,
} from './facts.ts';
export { firstPickupIn } from './first-pickup.ts';
export { announceMisses, storePickups } from './jobs.ts';
export { pickupsButton } from './mails.ts';
export { noticeOf } from './notices.ts';
export { firstPickupAfter, outlook } from './outlook.ts';
export { deleteOldPhotos, storePhoto } from './photos.ts';
export { dayOf, routeFacts } from './route-day.ts';

export const endpoints = [
  ...binPhotoEndpoints,
  ...boardEndpoints,
  ...dispatchEndpoints,
  ...pickupEndpoints,
];
export const mails = [missedPickupMail];
