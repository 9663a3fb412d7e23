import { createWebhookApp } from '../_shared/modules/billing/index.ts';
import { readConfig } from '../_shared/platform/config.ts';
import { createServices } from '../_shared/platform/context.ts';

const services = createServices(readConfig(Deno.env.toObject()));

Deno.serve(createWebhookApp(services).fetch);
