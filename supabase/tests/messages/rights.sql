select plan(1);
select tests.list_rights('messages', $$
  public.mail_outbox authenticated: select (attempts can_retry created_at id kind last_error position recipient sent_at status subject subscription_id)
  public.mail_outbox service_role: select, insert, update

  private.queue_mail: service_role
  public.claim_mail: service_role
  public.list_mail: authenticated
  public.queue_secret_mail: service_role
  public.record_mail_attempts: service_role
  public.retry_mail: service_role
$$);
select * from finish();
