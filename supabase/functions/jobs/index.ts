import { allJobs } from '../_shared/modules/all-jobs.ts';
import { createJobsApp } from '../_shared/platform/http/create-jobs-app.ts';
import { readConfig } from '../_shared/platform/config.ts';
import { createServices } from '../_shared/platform/context.ts';

const services = createServices(readConfig(Deno.env.toObject()));

Deno.serve(createJobsApp(services, allJobs).fetch);
