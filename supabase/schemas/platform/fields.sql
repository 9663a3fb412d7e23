create function private.as_columns(p_fields jsonb) returns jsonb
language sql immutable set search_path = ''
return (
  select coalesce(jsonb_object_agg(lower(regexp_replace(key, '([A-Z])', '_\1', 'g')), value), '{}')
  from jsonb_each(p_fields)
);

revoke all on function private.as_columns from public, anon, authenticated;
grant execute on function private.as_columns to authenticated, service_role;
comment on function private.as_columns is
  'Renames the API''s fields to columns (isActive to is_active), for laying a partial edit over a row with jsonb_populate_record.';
