import { invalidOption } from '../../../core/checks.js';
import { checkCampaign, type CampaignData, type CheckedCampaign } from '../../../core/modes/campaign-data.js';
import { WASTELAND } from '../../../core/modes/wasteland.js';
import { decode } from '../../../core/words/decode.js';
import { download } from '../../../core/words/download.js';
import { given } from '../../shared/attribute-values.js';

const MAX_BYTES = 2 ** 20;

function parse(text: string): CampaignData {
  try {
    return JSON.parse(text) as CampaignData;
  } catch (error) {
    throw invalidOption('The campaign', error, 'valid JSON');
  }
}

/** Takes the address of a JSON file, the data itself, or nothing for the built-in story. */
export async function loadCampaign(campaign: string | CampaignData | undefined, signal: AbortSignal): Promise<CheckedCampaign> {
  const input = given(campaign) ?? WASTELAND;
  return checkCampaign(typeof input === 'string' ? parse(decode(await download(input, { signal, maxBytes: MAX_BYTES }))) : input);
}
