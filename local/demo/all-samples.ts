import { sampleAddresses } from './addresses.ts';
import { sampleOffice } from './books.ts';
import { sampleCustomers } from './customers.ts';
import type { Sample } from './demo.ts';
import { sampleNeighbours } from './neighbours.ts';
import { samplePickups } from './pickups.ts';
import { samplePromotions } from './promotions.ts';
import { sampleRequests } from './requests.ts';
import { sampleReviews } from './reviews.ts';
import { sampleRhythms } from './rhythms.ts';
import { sampleRoutes, sampleStopOrder } from './routes.ts';

/** In order: a sample may build on those before it. */
export const allSamples: Sample[] = [
  sampleRoutes,
  sampleCustomers,
  sampleAddresses,
  sampleReviews,
  sampleNeighbours,
  sampleRhythms,
  sampleStopOrder,
  samplePickups,
  sampleRequests,
  sampleOffice,
  samplePromotions,
];
