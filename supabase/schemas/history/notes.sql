create table public.notes (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id),
  author_id uuid not null default auth.uid() references public.staff (id),
  body text not null check (char_length(body) between 1 and 4000),
  created_at timestamptz not null default private.now()
);

create index on public.notes (subscription_id);
create index on public.notes (author_id);

alter table public.notes enable row level security;

create policy "The office keeps the notes" on public.notes
  to authenticated using ((select private.may('customers')));

revoke all on public.notes from public, anon, authenticated;
grant select, insert (subscription_id, body), delete on public.notes to authenticated;

comment on table public.notes is
  'The office''s private notes. Each is added whole and never edited, so two writers cannot clash.';

-- People write gate codes into notes, and the history can never be altered.
create trigger record_history after insert or update or delete on public.notes
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history('body', 'author_id');

create function private.note_json(p_note public.notes) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_note.id,
  'body', p_note.body,
  'author', (select name from public.staff where id = p_note.author_id),
  'createdAt', p_note.created_at
);

create function public.list_notes(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('customers');
  select coalesce(jsonb_agg(private.note_json(n) order by created_at desc), '[]')
  from public.notes n where subscription_id = p_subscription_id;
$$;

create function public.add_note(p_subscription_id uuid, p_body text) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('customers');
  with added as (
    insert into public.notes as n (subscription_id, body)
    select id, p_body from public.subscriptions where id = p_subscription_id and archived_at is null
    returning private.note_json(n)
  )
  select private.or_not_found((table added), 'subscription');
$$;

create function public.delete_note(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('customers');
  with deleted as (delete from public.notes where id = p_id returning to_jsonb(id))
  select private.or_not_found((table deleted), 'note');
$$;

revoke all on function private.note_json, public.list_notes, public.add_note, public.delete_note
  from public, anon, authenticated;
grant execute on function private.note_json, public.list_notes, public.add_note, public.delete_note
  to authenticated;
