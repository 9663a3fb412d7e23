import { z } from 'zod';
import { stored } from '@/lib/stored.ts';

/** Where the code was mailed. Stored, because a phone may reload the tab while its owner reads the mail. */
export const codeAddress = stored('customer-code-sent-to', z.string(), 'sessionStorage');
