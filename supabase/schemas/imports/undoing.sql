create view private.undone_entries with (security_invoker) as
select unnest(array[id, corrects_id]) as id from public.entries where corrects_id is not null and reason = 'opening';

create view private.undone_subscriptions with (security_invoker) as
select r.subscription_id as id
from private.imported_rows r join public.imports i on i.id = r.import_id
where i.undone_at is not null and r.changes is null;

revoke all on private.undone_entries, private.undone_subscriptions from public, anon, authenticated;
grant select on private.undone_entries to authenticated;

comment on view private.undone_entries is 'The opening balances of imports that were undone, and the entries that cancel them.';

create function private.why_import_is_final(p_import public.imports) returns text
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_key text := format('import:%s:', p_import.id);
begin
  return (
    with own as materialized (select * from private.imported_rows where import_id = p_import.id),
    added as materialized (select subscription_id as id from own where changes is null),
    opened as materialized (select distinct opened_account_id as id from own where opened_account_id is not null),
    openings as materialized (select id from public.entries where reason = 'opening' and starts_with(once_key, v_key))
    select case
      when exists (
        select from private.imported_rows later join own using (subscription_id) where later.id > own.id
      ) or exists (
        select from public.entries e
        where account_id in (table opened) and reason = 'opening' and not starts_with(once_key, v_key)
          and id not in (table private.undone_entries)
      ) then 'A later import has changed its customers. Undo that one first.'
      when exists (select from public.entries where account_id in (table opened) and reason is distinct from 'opening')
        or exists (select from public.applications where source_id in (table openings) or target_id in (table openings))
        or exists (select from public.charges where subscription_id in (table added))
        or exists (select from public.invoices where subscription_id in (table added) and statement_id is not null)
        or exists (
          select from public.invoices i join own using (subscription_id) join public.entries e on e.id = i.id
          where e.created_at > p_import.created_at and i.statement_id is not null
        )
        then 'Some of its customers have been billed, or have paid.'
      when exists (select from public.pickups where subscription_id in (table added) and outcome is not null)
        then 'Some of its customers have been served.'
      when exists (select from public.mail_outbox where subscription_id in (table added) and (way <> 'call' or status = 'sent'))
        or exists (select from public.invitations where subscription_id in (table added))
        or exists (select from public.accounts where id in (table opened) and knows_our_bills)
        or exists (
          select from public.mail_outbox m join own using (subscription_id)
          where own.changes ? 'prices' and m.kind = 'plans-changed' and m.created_at >= p_import.created_at
            and (m.way <> 'call' or m.status = 'sent')
        )
        then 'Some of its customers have been written to.'
      when exists (select from public.requests where subscription_id in (table added))
        or exists (select from public.accounts where id in (table opened) and stripe_customer_id is not null)
        then 'Some of its customers have made a request or saved a card.'
      when exists (select from public.accounts where merged_into in (table opened) or (id in (table opened) and merged_into is not null))
        or exists (select from public.moves where subscription_id in (table added) or account_id in (table opened))
        or exists (
          select from public.subscriptions where account_id in (table opened) and id not in (table added) and archived_at is null
        )
        then 'Its accounts have been merged, or properties added to them or moved.'
    end
  );
end
$$;

create function private.import_json(p_import public.imports) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_import.id,
  'fileName', p_import.file_name,
  'importedAt', p_import.created_at,
  'totals', p_import.totals,
  'updated', (select count(changes) from private.imported_rows where import_id = p_import.id),
  'isUndone', p_import.undone_at is not null,
  'whyFinal', case when p_import.undone_at is null then private.why_import_is_final(p_import) end
);

create function private.last_imports() returns jsonb
language sql stable security definer set search_path = ''
as $$
  select private.require_permission('import');
  select coalesce(jsonb_agg(private.import_json(i) order by position desc), '[]')
  from public.imports i where id in (select id from public.imports order by position desc limit 10);
$$;

create function public.list_imports() returns jsonb
language sql stable set search_path = ''
as $$ select private.last_imports() $$;

create function private.undo_import(p_id uuid) returns jsonb
language plpgsql security definer set search_path = '' set jit = off
as $$
declare
  v_import public.imports;
  v_why text;
  v_key text := format('import:%s:', p_id);
  v_added uuid[] := array(select subscription_id from private.imported_rows where import_id = p_id and changes is null);
  v_opened uuid[] := array(select opened_account_id from private.imported_rows where import_id = p_id);
begin
  perform pg_advisory_xact_lock(hashtext('store_customers'));
  select * into v_import from public.imports where id = p_id;
  perform private.or_not_found(to_jsonb(v_import.id), 'import');
  if v_import.undone_at is not null then
    return private.import_json(v_import);
  end if;

  perform private.note_change(account_id) from (
    select s.account_id from private.imported_rows r join public.subscriptions s on s.id = r.subscription_id where import_id = p_id
    union select account_id from public.entries where reason = 'opening' and starts_with(once_key, v_key)
    order by 1
  ) as touched;
  v_why := private.why_import_is_final(v_import);
  if v_why is not null then
    perform private.refuse(409, 'cannot_undo', 'This import can no longer be undone. ' || v_why);
  end if;

  -- A value that the office has changed again since then stays.
  perform private.change_values(id, restored) from (
    select r.subscription_id as id, jsonb_object_agg(key, r.replaced -> key) as restored
    from private.imported_rows r
    join public.subscriptions s on s.id = r.subscription_id and s.archived_at is null
    join private.import_values v on v.id = s.id
    cross join jsonb_each(r.changes)
    where r.import_id = p_id and v.json -> key = value
    group by r.subscription_id
  ) as changed;
  delete from private.imported_rows where import_id = p_id and changes is not null;

  perform set_config('app.importing', 'on', true);
  -- Entries are never erased. Each is cancelled on its own day, so that no day's balance shows it.
  insert into public.entries (account_id, kind, reason, booked_on, amount_cents, description, corrects_id)
  select
    account_id, case kind when 'invoice' then 'credit' else 'reversal' end::public.entry_kind, 'opening', booked_on,
    -amount_cents, description || ' taken back: the import was undone', id
  from public.entries where reason = 'opening' and starts_with(once_key, v_key);
  insert into public.applications (source_id, target_id, amount_cents)
  select
    case when undoing.amount_cents < 0 then undoing.id else opening.id end,
    case when undoing.amount_cents < 0 then opening.id else undoing.id end,
    abs(undoing.amount_cents)
  from public.entries opening join public.entries undoing on undoing.corrects_id = opening.id
  where opening.reason = 'opening' and starts_with(opening.once_key, v_key);

  update public.subscriptions set status = 'cancelled', archived_at = coalesce(archived_at, private.now()) where id in (select unnest(v_added));
  update public.accounts set is_discarded = true where id in (select unnest(v_opened));
  delete from public.contacts where account_id in (select unnest(v_opened)) or subscription_id in (select unnest(v_added));
  delete from public.mail_outbox where subscription_id in (select unnest(v_added));
  delete from public.notes where subscription_id in (select unnest(v_added));
  delete from public.bookings where subscription_id in (select unnest(v_added));
  delete from public.cancellations where subscription_id in (select unnest(v_added));
  delete from public.route_periods where subscription_id in (select unnest(v_added));
  -- Only days that ended with no truck having come are stored for them.
  delete from public.pickups where subscription_id in (select unnest(v_added));
  perform set_config('app.importing', '', true);

  update public.imports set undone_at = private.now() where id = p_id returning * into v_import;
  return private.import_json(v_import);
end
$$;

create function public.undo_import(p_id uuid) returns jsonb
language sql set search_path = '' set statement_timeout = '20s'
as $$ select private.undo_import(p_id) $$;

revoke all on function
  private.why_import_is_final, private.import_json, private.last_imports, public.list_imports,
  private.undo_import, public.undo_import
  from public, anon, authenticated;
grant execute on function private.last_imports, public.list_imports to authenticated;
grant execute on function private.undo_import, public.undo_import to service_role;
