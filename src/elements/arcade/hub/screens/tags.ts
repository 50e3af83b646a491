// The screens that are tags of their own.
import { html, type TemplateResult } from 'lit';
import type { CampaignData } from '../../../../core/modes/campaign-data.js';
import type { Player } from '../../../../scores.js';
import { assign, pictureSlot, type Look } from '../../shared/board.js';
import type { Dictionary } from '../../shared/dictionary.js';
import type { ModeAttributes } from '../../shared/mode-attributes.js';
import type { StoreChoice } from '../../shared/open-store.js';
import type { ArcadeWords } from '../../shared/words.js';
import type { ArcadeTranslate } from '../../text/types.js';

interface Arcade extends StoreChoice, Element {
  readonly player?: Player;
  readonly campaign?: string | CampaignData;
  readonly tableLength?: number | string;
}

const storeOf = ({ store, sheet, classCode, storageKey }: StoreChoice): StoreChoice => ({ store, sheet, classCode, storageKey });

/** Hands the arcade's words, rules, look and store on to a tag inside it. */
function inherit(arcade: Arcade, { list, options, rules }: ArcadeWords, look: Look): unknown {
  const words = { source: list.result, wordsLang: options.locale, alphabet: options.alphabet };
  return assign({ ...storeOf(arcade), ...look, ...rules, ...words } satisfies Partial<ModeAttributes>);
}

export function duelScreen(arcade: Arcade, words: ArcadeWords, dictionary: Dictionary, look: Look): unknown {
  const players = arcade.player ? [arcade.player] : [];
  return words.render(
    () =>
      html`<hangman-duel data-focus ${inherit(arcade, words, look)} .players=${players} .dictionary=${dictionary.list} .awaitsDictionary=${dictionary.isLoading}></hangman-duel>`,
  );
}

export function campaignScreen(arcade: Arcade, words: ArcadeWords, look: Look): unknown {
  const { player, campaign } = arcade;
  return words.render(
    () =>
      html`<hangman-campaign data-focus ${inherit(arcade, words, look)} .player=${player} .campaign=${campaign}>${pictureSlot(arcade)}</hangman-campaign>`,
  );
}

/** The tables, or with a `player` their own page. */
export function scoresScreen(t: ArcadeTranslate, arcade: Arcade, player?: Player): TemplateResult {
  return html`<h2 tabindex="-1" data-focus><bdi>${player?.name ?? t('scores')}</bdi></h2>
    <hangman-scoreboard
      ${assign(storeOf(arcade))}
      .tableLength=${arcade.tableLength}
      .tables=${player ? '' : undefined}
      .player=${player}
    ></hangman-scoreboard>`;
}
