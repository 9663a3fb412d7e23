select plan(1);
select tests.list_rights('reviews', $$
  public.reviews anon: select
  public.reviews authenticated: select, update (is_approved), delete
  public.reviews service_role: select, insert (comment location name rating)

  private.review_json: anon, authenticated, service_role
  public.approve_review: authenticated
  public.delete_review: authenticated
  public.list_all_reviews: authenticated
  public.list_reviews: anon, authenticated
  public.submit_review: service_role
$$);
select * from finish();
