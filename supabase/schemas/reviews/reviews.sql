create table public.reviews (
  id uuid primary key default gen_random_uuid(),
  name text not null check (char_length(name) between 2 and 100),
  rating int not null check (rating between 1 and 5),
  comment text not null check (char_length(comment) between 10 and 500),
  location text check (char_length(location) between 1 and 100),
  is_approved boolean not null default false,
  created_at timestamptz not null default private.now()
);

create index on public.reviews (created_at desc) where is_approved;

alter table public.reviews enable row level security;

create policy "Visitors read approved reviews" on public.reviews
  for select to anon using (is_approved);

create policy "Admins read every review, others the approved ones" on public.reviews
  for select to authenticated using (is_approved or (select private.may('website')));

create policy "Admins approve reviews, and cannot take that back" on public.reviews
  for update to authenticated using ((select private.may('website'))) with check (is_approved);

create policy "Admins delete reviews" on public.reviews
  for delete to authenticated using ((select private.may('website')));

-- A review is written through the API, which limits the rate, and nobody can edit its words.
revoke all on public.reviews from public, anon, authenticated;
grant select on public.reviews to anon, authenticated, service_role;
grant update (is_approved), delete on public.reviews to authenticated;
grant insert (name, rating, comment, location) on public.reviews to service_role;

comment on table public.reviews is
  'What customers wrote, published once approved. Inventing a review is unlawful.';

create function private.review_json(p_review public.reviews) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_review.id,
  'name', p_review.name,
  'rating', p_review.rating,
  'comment', p_review.comment,
  'location', p_review.location,
  'isApproved', p_review.is_approved,
  'createdAt', p_review.created_at
);

create function public.list_reviews(p_limit int default null) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.review_json(r) order by created_at desc), '[]')
  from (
    select * from public.reviews where is_approved order by created_at desc limit least(p_limit, 6)
  ) as r
$$;

revoke all on function private.review_json, public.list_reviews from public, anon, authenticated;
grant execute on function private.review_json to anon, authenticated, service_role;
grant execute on function public.list_reviews to anon, authenticated;

create function public.submit_review(
  p_name text, p_rating int, p_comment text, p_location text default null
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_review jsonb;
begin
  insert into public.reviews as r (name, rating, comment, location)
  values (p_name, p_rating, p_comment, p_location)
  returning private.review_json(r) into v_review;

  perform private.queue_mail(
    'new-review', v_review ->> 'id', (select email from public.settings), null, v_review
  );
  return v_review;
end
$$;

revoke all on function public.submit_review from public, anon, authenticated;
grant execute on function public.submit_review to service_role;

create function public.list_all_reviews() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('website');
  select coalesce(jsonb_agg(private.review_json(r) order by created_at desc), '[]')
  from public.reviews r;
$$;

create function public.approve_review(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('website');
  with approved as (
    update public.reviews r set is_approved = true where id = p_id
    returning private.review_json(r)
  )
  select private.or_not_found((table approved), 'review');
$$;

create function public.delete_review(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('website');
  with deleted as (delete from public.reviews where id = p_id returning to_jsonb(id))
  select private.or_not_found((table deleted), 'review');
$$;

revoke all on function public.list_all_reviews, public.approve_review, public.delete_review
  from public, anon, authenticated;
grant execute on function public.list_all_reviews, public.approve_review, public.delete_review
  to authenticated;
