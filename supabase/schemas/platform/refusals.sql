create function private.refuse(p_status int, p_code text, p_message text, p_field text default null)
returns void
language plpgsql set search_path = ''
as $$
begin
  raise exception using
    errcode = 'PT' || p_status, message = p_message, hint = p_code, detail = coalesce(p_field, '');
end
$$;

revoke all on function private.refuse from public, anon, authenticated;
grant execute on function private.refuse to anon, authenticated, service_role;
comment on function private.refuse is
  'Ends the call with an HTTP status and a message that the API passes on to the caller.';

create function private.or_not_found(p_result jsonb, p_what text) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  if p_result is null then
    perform private.refuse(404, 'not_found', format('That %s was not found.', p_what));
  end if;
  return p_result;
end
$$;

revoke all on function private.or_not_found from public, anon, authenticated;
grant execute on function private.or_not_found to anon, authenticated, service_role;
