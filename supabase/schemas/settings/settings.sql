create table public.settings (
  id boolean primary key default true check (id),
  business_name text not null check (char_length(business_name) between 1 and 80),
  primary_phone text not null check (primary_phone <> ''),
  secondary_phone text,
  email text not null check (email like '_%@_%'),
  mailing_address text check (char_length(mailing_address) between 1 and 300),
  fee_basis_points int not null check (fee_basis_points between 0 and 2000),
  fee_fixed_cents int not null check (fee_fixed_cents between 0 and 1000),
  late_fee_cents int not null check (late_fee_cents between 0 and 50000),
  working_days int[] not null default '{1,2,3,4,5,6}'
    check (working_days <> '{}' and working_days <@ '{1,2,3,4,5,6,7}'),
  updated_at timestamptz not null default private.now(),
  extra_bag_cents int check (extra_bag_cents between 1 and 50000),
  photo_months int check (photo_months between 1 and 120),
  map_tiles text not null default 'none' check (map_tiles in ('none', 'openstreetmap', 'usgs')),
  checkout_price_cents int check (checkout_price_cents between 0 and 9999999)
);

alter table public.settings enable row level security;

create policy "Everyone reads the settings" on public.settings
  for select to anon, authenticated using (true);

create policy "Admins edit the settings" on public.settings
  for update to authenticated using ((select private.may('settings')));

revoke all on public.settings from public, anon, authenticated;
grant select on public.settings to anon, authenticated, service_role;
grant update (
  business_name, primary_phone, secondary_phone, email, mailing_address,
  extra_bag_cents, photo_months, map_tiles,
  fee_basis_points, fee_fixed_cents, late_fee_cents, checkout_price_cents, working_days
) on public.settings to authenticated;

comment on table public.settings is 'One row. All of it is public: keep no secret here.';
comment on column public.settings.email is 'Shown on the site, and told of signups and reviews.';
comment on column public.settings.mailing_address is 'Where checks are sent. Bills print it.';
comment on column public.settings.fee_basis_points is 'The card fee''s share of a charge: 500 is 5%.';
comment on column public.settings.photo_months is 'After how long a pickup''s photo is deleted. Empty keeps them all.';
comment on column public.settings.checkout_price_cents is
  'The usual price of a pickup after a checkout. Empty: an admin names one for each property.';
comment on column public.settings.working_days is 'Days on which the truck runs: 1 is Monday, 7 Sunday.';

create trigger stamp_updated_at before update on public.settings
  for each row execute function private.stamp_updated_at();

create trigger record_history after update or delete on public.settings
  for each row execute function private.record_history();

create function public.get_site() returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object(
    'businessName', business_name,
    'primaryPhone', primary_phone,
    'secondaryPhone', secondary_phone,
    'email', email,
    'mailingAddress', mailing_address,
    'extraBagCents', extra_bag_cents,
    'photoMonths', photo_months,
    'mapTiles', map_tiles,
    'feeBasisPoints', fee_basis_points,
    'feeFixedCents', fee_fixed_cents,
    'lateFeeCents', late_fee_cents,
    'checkoutPriceCents', checkout_price_cents,
    'workingDays', working_days,
    'brand', private.site_part('brand') -> 'content',
    'termsVersion', private.site_part('terms') -> 'number',
    'now', private.now(),
    'today', private.today()
  )
  from public.settings
$$;

revoke all on function public.get_site from public, anon, authenticated;
grant execute on function public.get_site to anon, authenticated, service_role;

create function public.update_settings(p_changes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.require_permission('settings');
  update public.settings as s
  set (
    business_name, primary_phone, secondary_phone, email, mailing_address,
    extra_bag_cents, photo_months, map_tiles,
    fee_basis_points, fee_fixed_cents, late_fee_cents, checkout_price_cents, working_days
  ) = (
    select
      business_name, primary_phone, secondary_phone, email, mailing_address,
      extra_bag_cents, photo_months, map_tiles,
      fee_basis_points, fee_fixed_cents, late_fee_cents, checkout_price_cents, working_days
    from jsonb_populate_record(s, private.as_columns(p_changes))
  )
  where id;
  return public.get_site();
end
$$;

revoke all on function public.update_settings from public, anon, authenticated;
grant execute on function public.update_settings to authenticated;
