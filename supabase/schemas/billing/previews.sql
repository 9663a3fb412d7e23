create function private.call_by_name(p_function text, p_args jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_result jsonb;
begin
  execute format('select to_jsonb(public.%I(%s))', p_function, (
    select string_agg(format('%I => %L', key, case jsonb_typeof(value)
      when 'array' then array(select jsonb_array_elements_text(value))::text
      else value #>> '{}'
    end), ', ')
    from jsonb_each(p_args)
  ))
  into v_result;
  return v_result;
end
$$;

comment on function private.call_by_name is
  'Calls a public function as the Data API would. Only the secret key may, and it could call each of them itself.';

create function private.lock_for_change(p_account_id uuid, p_other_ids uuid[]) returns uuid
language plpgsql set search_path = ''
as $$
begin
  if p_account_id is null then
    return null;
  end if;
  perform private.lock_accounts(p_account_id || p_other_ids) where p_other_ids <> '{}';
  return (private.lock_account(p_account_id)).id;
end
$$;

create function public.preview_change(p_account_id uuid, p_function text, p_args jsonb, p_other_ids uuid[] default '{}')
returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.lock_for_change(p_account_id, p_other_ids);
  v_before jsonb;
  v_after jsonb;
begin
  begin
    if v_id is null then
      -- A number that was drawn would stay used.
      insert into public.accounts (number, name) overriding system value values (0, 'Preview') returning id into v_id;
      p_args := p_args || jsonb_build_object('p_account_id', v_id);
    end if;
    v_before := private.books_to_bill(v_id);
    perform private.call_by_name(p_function, p_args);
    v_after := private.books_to_bill(v_id);
    -- Leaving the block by an exception takes its writes back, and keeps the variables.
    raise sqlstate 'TAKEB';
  exception when sqlstate 'TAKEB' then
    return jsonb_build_object(
      'before', v_before, 'after', v_after, 'lastInvoiceNumber', coalesce((select last from private.invoice_numbers), 0)
    );
  end;
end
$$;

comment on function public.preview_change is
  'Makes a change and takes it back, giving the books before and after. So a preview cannot differ from the change. One that opens an account is tried on an empty one, which it is given as p_account_id.';

create function public.confirm_change(
  p_account_id uuid, p_revision bigint, p_function text, p_args jsonb, p_other_ids uuid[] default '{}'
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.lock_for_change(p_account_id, p_other_ids);
begin
  if p_revision <> (select revision from private.billing_schedules where account_id = v_id) then
    return null;
  end if;
  return jsonb_build_object('result', private.call_by_name(p_function, p_args));
end
$$;

comment on function public.confirm_change is
  'Makes the change that was previewed. Null, and nothing done, if the account has changed since that revision.';

revoke all on function private.call_by_name, private.lock_for_change, public.preview_change, public.confirm_change
  from public, anon, authenticated;
grant execute on function private.call_by_name, private.lock_for_change, public.preview_change, public.confirm_change to service_role;
