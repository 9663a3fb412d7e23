import { allEndpoints } from '../_shared/modules/all-endpoints.ts';
import { readConfig } from '../_shared/platform/config.ts';
import { createApi } from '../_shared/platform/http/create-api.ts';

const config = readConfig(Deno.env.toObject());

Deno.serve(createApi(config, allEndpoints).fetch);
