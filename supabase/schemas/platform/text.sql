create function private.fold(p_text text) returns text
language sql immutable parallel safe set search_path = ''
return lower(translate(
  regexp_replace(normalize(p_text, nfkd), '[\u0300-\u036f]', '', 'g'),
  'ØøŁłĐđ’', 'OoLlDd'''
));

revoke all on function private.fold from public, anon, authenticated;
grant execute on function private.fold to authenticated, service_role;
comment on function private.fold is 'Text without case or accents, for searching and matching.';
