import { hash } from '../../../core/random.js';
import { isOn } from '../../shared/attribute-values.js';
import type { MemoryController } from '../../shared/memory-controller.js';
import { Preferences, VALID_LANGUAGE, VALID_LIVES } from '../../shared/preferences.js';
import type { GameAttributes } from '../game-attributes.js';

/** An empty filter means "any". `list` is the text of the player's own. */
type SettingName = 'lives' | 'wordLength' | 'category' | 'difficulty' | 'lang' | 'list' | 'pageKeys';

export type Settings = Readonly<Partial<Record<SettingName, string>>>;

/** The settings of `<hangman-game>`. */
export class SettingsController extends Preferences<SettingName> {
  readonly #host: GameAttributes;

  constructor(host: GameAttributes, memory: MemoryController, pageLocale: () => string) {
    super(host, memory, {
      lives: [VALID_LIVES, (): number | string | undefined => host.lives],
      wordLength: [/^\d*$/, (): number | string | undefined => host.wordLength],
      category: [/^/, (): string | undefined => host.category],
      difficulty: [/^(easy|medium|hard|)$/, (): string | undefined => host.difficulty],
      lang: [VALID_LANGUAGE, pageLocale],
      list: [/./, (): number => hash(`${host.src} ${JSON.stringify(host.words)}`)],
      pageKeys: [/^off$/, String],
    });
    this.#host = host;
  }

  /** Without the settings sheet the player could not undo a choice made there, so none applies. */
  get values(): Settings {
    return isOn(this.#host.controls) ? this.chosen : { pageKeys: this.chosen.pageKeys };
  }

  /** Lifts one filter after a choice of the player's left no words. False if the page's own attributes are the cause. */
  widen(): boolean {
    const { values } = this;
    const isOwnList = values.list ?? (this.#host.packs && values.lang);
    const filter = (['category', 'wordLength', 'difficulty'] as const).find(
      (name) => values[name] ?? (isOwnList && this.attribute(name)),
    );
    if (filter) this.choose(filter, isOwnList ? '' : undefined);
    return !!filter;
  }
}
