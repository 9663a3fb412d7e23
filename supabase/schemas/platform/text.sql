create function private.fold(p_text text) returns text
language sql immutable parallel safe set search_path = ''
return lower(case
  -- Most text is ASCII, which has no accents to look for.
  when octet_length(p_text) = char_length(p_text) then p_text
  else translate(regexp_replace(normalize(p_text, nfkd), '[\u0300-\u036f]', '', 'g'), 'ØøŁłĐđ’', 'OoLlDd''')
end);

revoke all on function private.fold from public, anon, authenticated;
grant execute on function private.fold to authenticated, service_role;
comment on function private.fold is 'Text without case or accents, for searching and matching.';

create function private.words(p_text text) returns text
language sql immutable parallel safe set search_path = ''
return btrim(regexp_replace(replace(private.fold(p_text), '''', ''), '[\s[:punct:]–—]+', ' ', 'g'));

comment on function private.words is 'The same without punctuation, for telling whether two names or addresses are one.';

create function private.hash_of(p_secret text) returns bytea
language sql stable set search_path = ''
return sha256(convert_to(p_secret, 'utf8'));

create function private.dollars(p_cents bigint) returns text
language sql stable set search_path = ''
return to_char(p_cents / 100.0, 'FM$999,999,990.00');

create function private.day_name(p_date date) returns text
language sql stable set search_path = ''
return to_char(p_date, 'FMMonth FMDD, YYYY');

revoke all on function private.words, private.hash_of, private.dollars, private.day_name from public, anon, authenticated;
grant execute on function private.words, private.hash_of, private.dollars, private.day_name to service_role;
grant execute on function private.words to authenticated;
