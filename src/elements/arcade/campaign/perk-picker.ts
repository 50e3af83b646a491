import { html, nothing, type TemplateResult } from 'lit';
import type { Perk } from '../../../core/modes/campaign-data.js';
import { WASTELAND } from '../../../core/modes/wasteland.js';
import type { ArcadeTranslate } from '../text/types.js';

/** A built-in perk's text is translated; a file's own perks bring theirs. */
function describePerk(id: string, perk: Perk, t: ArcadeTranslate): [name: string, description?: string] {
  const builtIn = (['intelligent', 'lucky', 'charismatic'] as const).find((name) => WASTELAND.perks[name] === perk);
  return builtIn ? [t(builtIn), t(`${builtIn}About`)] : [perk.name ?? id, perk.description];
}

export function perkPicker(perks: Readonly<Record<string, Perk>>, t: ArcadeTranslate): TemplateResult | typeof nothing {
  const choices = Object.entries(perks).map(([id, perk], index) => {
    const [name, description] = describePerk(id, perk, t);
    return html`<label class="check perk"><input type="radio" name="perk" value=${id} ?checked=${!index} /><span><b>${name}</b><br />${description}</span></label>`;
  });
  return choices.length ? html`<fieldset><legend>${t('perk')}</legend>${choices}</fieldset>` : nothing;
}
