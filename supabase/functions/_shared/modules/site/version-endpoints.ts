import { getHomePage } from '../../contract/site/home-page.ts';
import { getAcceptedTerms, getLegalPage } from '../../contract/site/legal.ts';
import { listVersions, publishPart, siteVersions } from '../../contract/site/versions.ts';
import { asJson } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';

export const versionEndpoints = [
  handle(getHomePage, (_, { db }) => db.call('get_home_page', {}, getHomePage.response)),

  handle(getLegalPage, ({ params }, { db }) =>
    db.call('get_legal_page', { p_part: params.part }, getLegalPage.response),
  ),

  handle(getAcceptedTerms, ({ params }, { db }) =>
    db.call('get_accepted_terms', { p_subscription_id: params.id }, getAcceptedTerms.response),
  ),

  handle(listVersions, async (_, { db, config }) => ({
    ...(await db.call('list_site_versions', {}, siteVersions)),
    hasBuildHook: config.buildHook !== null,
  })),

  handle(publishPart, ({ body: { part, content, basedOn = null } }, { system }) =>
    system.call(
      'publish_site_part',
      { p_part: part, p_content: asJson(content), p_based_on: basedOn },
      publishPart.response,
    ),
  ),
];
