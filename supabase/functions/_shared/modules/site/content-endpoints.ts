import { getContent, listContent, saveContent, siteContent } from '../../contract/site/content.ts';
import { handle } from '../../platform/http/handle.ts';

export const contentEndpoints = [
  handle(listContent, (_, { db }) => db.call('list_content', {}, listContent.response)),

  handle(getContent, ({ params }, { db }) =>
    db.call('get_content', { p_section: params.section }, siteContent),
  ),

  handle(saveContent, ({ body: { section, content } }, { db }) =>
    db.call(
      'save_content',
      {
        p_section: section,
        p_title: content.title ?? '',
        p_description: content.description ?? '',
        p_body: content.body ?? content.text ?? '',
      },
      siteContent,
    ),
  ),
];
