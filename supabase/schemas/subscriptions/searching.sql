create function private.loosely(p_folded text) returns text
language sql immutable parallel safe set search_path = ''
return nullif(array_to_string(
  string_to_array(regexp_replace(p_folded, '[\s[:punct:]–—]', '', 'g'), null), '[\s[:punct:]–—]{0,3}'
), '');

comment on function private.loosely is
  'A pattern for those letters and digits with any punctuation between them: O''Neil and ONeil, 42A and 42-A.';

create function private.word_patterns(p_folded text) returns text[]
language sql immutable parallel safe set search_path = ''
return array(
  select regexp_replace(word, '[[:punct:]]', '\\\&', 'g') || case
    -- 42A is not the start of 42 Annaberg.
    when word ~ '\d\W?[a-z]$' then '|\m' || private.loosely(word) || '\M'
    when word ~ '[a-z]' then '|\m' || private.loosely(word)
    else ''
  end
  from regexp_split_to_table(p_folded, '[\s,]+') as word
);

comment on function private.word_patterns is 'One for each word typed. It is found anywhere as it stands, or loosely where a word begins.';

create function private.search_subscriptions(p_query text) returns table (id uuid, distance int)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  -- A whole address may end in its area. As a word of its own, Cruz would find all of Cruz Bay.
  v_typed text := regexp_replace(private.fold(p_query), (
    select format('(?<=\w),\s*(%s)$', string_agg(private.loosely(private.fold(name)), '|')) from public.service_areas
  ), '');
  v_words text[] := private.word_patterns(v_typed);
  v_whole text := private.loosely(v_typed);
  v_phone text := case when v_typed ~ '^[\d\s().+-]+$' then
    nullif(regexp_replace(regexp_replace(v_typed, '\D', '', 'g'), '^1(\d{10})$', '\1'), '')
  end;
begin
  perform private.require_permission('read-books');
  return query
    select s.id, case
      when char_length(v_phone) >= 7 and s.search_text like '%' || v_phone then 0
      when (known.words ~ ('\m' || v_whole || '\M')) is not true then 2
      when exists (
        select from unnest(array[s.first_name || ' ' || s.last_name, s.address, d.villa_name, c.email]) as whole
        where private.fold(whole) ~ ('^\W*' || v_whole || '\W*$')
      ) then 0
      else 1
    end
    from public.subscriptions s
    join public.customers c on c.id = s.customer_id
    join public.service_addresses d on d.subscription_id = s.id
    cross join lateral (select concat_ws(' ', s.search_text, c.email, case
      when coalesce(d.villa_name, d.estate) is not null then private.fold(concat_ws(' ', d.villa_name, d.estate))
    end)) as known (words)
    where known.words ~ all (v_words) or strpos(s.search_text, v_phone) > 0;
end
$$;

comment on function private.search_subscriptions is
  'Those whose name, address, villa, estate or e-mail hold every word, or whose phone holds the digits. The distance is 0 if all that was typed is one of those, 1 if it stands there as whole words, and else 2. A bookkeeper finds a villa too, and reads nothing else of its row.';

revoke all on function private.loosely, private.word_patterns, private.search_subscriptions from public, anon, authenticated;
grant execute on function private.search_subscriptions to authenticated;
