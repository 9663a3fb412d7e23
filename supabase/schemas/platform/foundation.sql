create schema private;

revoke all on schema private from public;
grant usage on schema private to anon, authenticated, service_role;

comment on schema private is
  'Not served by the Data API. Holds what policies and public functions build on, and every security-definer function.';

-- Older Supabase projects grant each new object to the API roles. Here, a right exists only
-- where it is granted by name.
alter default privileges in schema public
  revoke all on tables from anon, authenticated, service_role;
alter default privileges in schema public
  revoke all on sequences from anon, authenticated, service_role;
alter default privileges in schema public
  revoke all on functions from anon, authenticated, service_role;
