import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';

export const firstSteps = z.array(
  z.object({
    step: z.enum(['details', 'plans', 'customers', 'drivers', 'invitations']),
    isDone: z.boolean(),
  }),
);
export type FirstStep = z.infer<typeof firstSteps>[number];

export const getFirstSteps = defineEndpoint({
  method: 'GET',
  path: '/api/admin/first-steps',
  access: 'settings',
  summary:
    'What a new business does first. Empty once all is done, or it has had customers for 30 days',
  response: firstSteps,
});
