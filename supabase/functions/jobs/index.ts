import { allJobs } from '../_shared/modules/all-jobs.ts';
import { createJobsApp } from '../_shared/platform/http/create-jobs-app.ts';
import { readConfig } from '../_shared/platform/config.ts';

const config = readConfig(Deno.env.toObject());

Deno.serve(createJobsApp(config, allJobs).fetch);
