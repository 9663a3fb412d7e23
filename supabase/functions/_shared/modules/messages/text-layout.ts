import type { Business } from '../../contract/site/site.ts';
import type { Block, MailContent, Sender } from './define-mail.ts';

export function contactLine({ primaryPhone, secondaryPhone, email }: Business): string {
  return [primaryPhone, secondaryPhone, email].filter(Boolean).join(' · ');
}

/** Where checks are sent, on one line. */
export function addressLine({ mailingAddress }: Business): string | undefined {
  return mailingAddress?.replace(/,?\s*\n\s*/g, ', ');
}

function blockText(block: Block): string {
  if (typeof block === 'string') return block;
  if ('button' in block) return `${block.button}:\n${block.url}`;
  if ('facts' in block) return block.facts.map(([label, value]) => `${label}: ${value}`).join('\n');
  if ('quote' in block) return block.quote.replace(/^/gm, '> ');
  return 'code' in block ? block.code : block.smallPrint;
}

export function textLayout(content: MailContent, { business }: Sender): string {
  return [
    content.heading ?? content.subject,
    ...content.blocks.map(blockText),
    ['-- ', business.businessName, addressLine(business), contactLine(business)]
      .filter(Boolean)
      .join('\n'),
    ...(content.unsubscribe ? [`Stop these emails:\n${content.unsubscribe.pageUrl}`] : []),
  ].join('\n\n');
}

/** What there is to say on the phone: all but the buttons. */
export function spoken({ blocks }: MailContent): string[] {
  return blocks.flatMap((block) => {
    if (typeof block === 'string') return block;
    if ('button' in block) return [];
    return 'quote' in block ? block.quote : blockText(block);
  });
}
