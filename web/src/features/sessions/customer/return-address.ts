import { z } from 'zod';
import { stored } from '@/lib/stored.ts';

/** The page that asked for a sign-in. Stored, because the mailed link opens in a tab of its own. */
export const returnAddress = stored('customer-return-to', z.string().startsWith('/customer/'));
