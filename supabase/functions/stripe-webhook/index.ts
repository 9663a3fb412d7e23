import { createWebhookApp } from '../_shared/modules/billing/index.ts';
import { readConfig } from '../_shared/platform/config.ts';

const config = readConfig(Deno.env.toObject());

Deno.serve(createWebhookApp(config).fetch);
