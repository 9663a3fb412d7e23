select plan(1);
select tests.list_rights('site', $$
  private.sample_parts authenticated: select
  public.site_builds service_role: select, insert, update
  public.site_content anon: select
  public.site_content authenticated: select, insert (body description section title), update (body description title)
  public.site_pictures service_role: select, insert, update, delete
  public.site_versions authenticated: select
  public.site_versions service_role: select

  private.add_site_version: service_role
  private.content_json: anon, authenticated
  private.pictures_in: service_role
  private.require_pictures: service_role
  private.site_edition: service_role
  private.site_part: anon, authenticated, service_role
  public.get_accepted_terms: authenticated
  public.get_content: anon, authenticated
  public.get_home_page: anon, authenticated
  public.get_legal_page: anon, authenticated
  public.get_site_picture: service_role
  public.get_unbuilt_edition: service_role
  public.list_content: anon, authenticated
  public.list_site_versions: authenticated
  public.publish_site_part: service_role
  public.record_site_build: service_role
  public.save_content: authenticated
  public.store_site_picture: service_role
$$);
select * from finish();
