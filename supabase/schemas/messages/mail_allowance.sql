create table public.mail_allowance (
  id boolean primary key default true check (id),
  per_day int check (per_day between 10 and 1000000),
  kept_for_sign_in int not null check (kept_for_sign_in >= 0 and kept_for_sign_in < per_day)
);

alter table public.mail_allowance enable row level security;

create policy "The office reads the mail allowance" on public.mail_allowance
  for select to authenticated using ((select private.may('messages')));

revoke all on public.mail_allowance from public, anon, authenticated;
grant select on public.mail_allowance to authenticated;
grant select, insert, update on public.mail_allowance to service_role;

comment on table public.mail_allowance is 'What the mail provider''s plan sends in a day. With no row or no figure, there is no limit.';

create trigger record_history after insert or update on public.mail_allowance
  for each row execute function private.record_history();

create function private.mails_left() returns int
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select greatest(0, per_day - kept_for_sign_in
      - (select count(*) from public.mail_outbox where way = 'mail' and sent_at > (select private.now() - interval '24 hours'))
      - (select count(*) from public.mail_outbox where way = 'mail' and status = 'queued' and attempts > 0)
    )
    from public.mail_allowance where per_day is not null
  );
end
$$;

comment on function private.mails_left is
  'How many notices may still be mailed, or null with no limit. It counts the last 24 hours, which is safe whenever the provider''s day begins.';

create function public.get_mail_allowance() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('messages');
  select jsonb_build_object('perDay', per_day, 'keptForSignIn', coalesce(kept_for_sign_in, 20), 'left', private.mails_left())
  from (select) as one left join public.mail_allowance on true;
$$;

create function public.set_mail_allowance(p_per_day int, p_kept_for_sign_in int) returns void
language sql set search_path = ''
as $$
  select private.refuse(400, 'invalid_input', 'Keep fewer than the whole allowance.', 'keptForSignIn')
  where p_kept_for_sign_in >= p_per_day;

  insert into public.mail_allowance (per_day, kept_for_sign_in) values (p_per_day, p_kept_for_sign_in)
  on conflict (id) do update set per_day = p_per_day, kept_for_sign_in = p_kept_for_sign_in;
$$;

revoke all on function private.mails_left, public.get_mail_allowance, public.set_mail_allowance from public, anon, authenticated;
grant execute on function private.mails_left to authenticated, service_role;
grant execute on function public.get_mail_allowance to authenticated;
grant execute on function public.set_mail_allowance to service_role;
