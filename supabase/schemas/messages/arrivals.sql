create function public.record_arrival(
  p_id uuid, p_address text, p_event_id text, p_outcome text,
  p_error text default null, p_dead_end public.dead_end_reason default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_notice public.mail_outbox;
begin
  -- A report on an address that has since been corrected is about an earlier try.
  select * into v_notice from public.mail_outbox
  where id = p_id and recipient = p_address and p_event_id <> all (event_ids) for update;
  if not found then
    return;
  end if;
  update public.mail_outbox set event_ids = event_ids || p_event_id where id = p_id;

  perform private.mark_dead_end(p_address, p_dead_end, p_error) where p_dead_end is not null;
  if p_outcome = 'bounced' then
    perform private.pass_on(p_id, 'bounced', p_error);
    return;
  end if;

  perform private.note_sent(array[p_id]);
  update public.mail_outbox set fate = 'delivered' where id = p_id and status = 'sent' and p_outcome = 'delivered';
  delete from public.dead_ends
  where address = p_address and reason = 'bounced' and p_outcome = 'delivered' and since < v_notice.created_at;
end
$$;

comment on function public.record_arrival is
  'What a provider reports of a mail or a text: sent, delivered or bounced. Reports come twice, and in any order.';

revoke all on function public.record_arrival from public, anon, authenticated;
grant execute on function public.record_arrival to service_role;
