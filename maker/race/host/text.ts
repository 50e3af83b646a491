import { host } from '../../locales/en/host.js';
import type { Translate } from '../../locales/message.js';
import { textOf } from '../../text.js';

export const t: Translate<typeof host> = textOf(host, 'host');
