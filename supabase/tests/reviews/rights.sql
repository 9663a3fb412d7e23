select plan(1);
select tests.list_rights('reviews', $$
  public.reviews anon: select
  public.reviews authenticated: select, update (is_approved), delete
  public.reviews service_role: select, insert (comment location name rating)
  public.review_requests authenticated: select
  public.review_requests service_role: select, insert
  public.review_settings authenticated: select, insert (after_pickups is_on url), update (after_pickups is_on url)
  public.review_settings service_role: select, update (asked_on)

  private.review_json: anon, authenticated, service_role
  public.approve_review: authenticated
  public.ask_for_reviews: service_role
  public.delete_review: authenticated
  public.get_review_settings: authenticated
  public.list_all_reviews: authenticated
  public.list_reviews: anon, authenticated
  public.set_review_settings: authenticated
  public.submit_review: service_role
$$);
select * from finish();
