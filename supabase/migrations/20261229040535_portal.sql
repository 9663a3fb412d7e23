-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

create or replace function public.get_offer(p_plan_keys text[]) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  -- A semicolon parts two keys, unless it is in a plan's own name.
  v_keys text[] := array(
    select btrim(part)
    from unnest(p_plan_keys) as given, unnest(
      case
        when given in (select key from public.pricing_plans) or given !~ '[^; ]' then array[given]
        else string_to_array(given, ';')
      end
    ) as part
    where btrim(part) <> ''
  );
  v_unknown text := (
    select unnest(v_keys) except select key from public.pricing_plans where is_active limit 1
  );
begin
  if v_unknown is not null then
    perform private.refuse(
      400, 'unknown_plan', format('The plan "%s" is not on offer. Please choose again.', v_unknown), 'plans'
    );
  end if;
  return public.get_site() || jsonb_build_object('plans', (
    select jsonb_agg(
      jsonb_build_object('planId', id, 'name', name, 'priceCents', (price * 100)::int) order by price, name
    )
    from public.pricing_plans where is_active and key = any (v_keys)
  ));
end
$$;

create function private.take_popular_badge() returns trigger
language plpgsql set search_path = ''
as $$
begin
  -- Of two plans saved at once, the second must see the first.
  perform pg_advisory_xact_lock('public.pricing_plans'::regclass::oid::bigint);
  update public.pricing_plans set is_popular = false where is_popular and id <> new.id;
  return null;
end
$$;

comment on function private.take_popular_badge is 'One plan on offer is Most Popular: the one last marked so.';
revoke all on function private.take_popular_badge from public, anon, authenticated;

create trigger take_popular_badge after insert or update on public.pricing_plans
  for each row when (new.is_popular and new.is_active) execute function private.take_popular_badge();
