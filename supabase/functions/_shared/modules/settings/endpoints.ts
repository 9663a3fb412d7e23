import { updateSettings } from '../../contract/settings/settings.ts';
import { business } from '../../contract/site/site.ts';
import { handle } from '../../platform/http/handle.ts';

export const settingsEndpoints = [
  handle(updateSettings, ({ body }, { db }) =>
    db.call('update_settings', { p_changes: body }, business),
  ),
];
