select plan(1);
select tests.list_rights('site', $$
  public.site_content anon: select
  public.site_content authenticated: select, insert (body description section title), update (body description title)

  private.content_json: anon, authenticated
  public.get_content: anon, authenticated
  public.list_content: anon, authenticated
  public.save_content: authenticated
$$);
select * from finish();
