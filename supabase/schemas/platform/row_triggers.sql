create function private.stamp_updated_at() returns trigger
language plpgsql set search_path = ''
as $$
begin
  new.updated_at := private.now();
  return new;
end
$$;

revoke all on function private.stamp_updated_at from public, anon, authenticated;

create function private.count_edit() returns trigger
language plpgsql set search_path = ''
as $$
begin
  new.version := old.version + 1;
  return new;
end
$$;

revoke all on function private.count_edit from public, anon, authenticated;
