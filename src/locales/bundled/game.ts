// Written by `npm run locales`.
import { game as ar_game } from '../ar/game.js';
import { play as ar_play } from '../ar/play.js';
import { lists as ar_lists } from '../ar/lists.js';
import { game as cs_game } from '../cs/game.js';
import { play as cs_play } from '../cs/play.js';
import { lists as cs_lists } from '../cs/lists.js';
import { game as de_game } from '../de/game.js';
import { play as de_play } from '../de/play.js';
import { lists as de_lists } from '../de/lists.js';
import { game as el_game } from '../el/game.js';
import { play as el_play } from '../el/play.js';
import { lists as el_lists } from '../el/lists.js';
import { game as es_game } from '../es/game.js';
import { play as es_play } from '../es/play.js';
import { lists as es_lists } from '../es/lists.js';
import { game as fr_game } from '../fr/game.js';
import { play as fr_play } from '../fr/play.js';
import { lists as fr_lists } from '../fr/lists.js';
import { game as he_game } from '../he/game.js';
import { play as he_play } from '../he/play.js';
import { lists as he_lists } from '../he/lists.js';
import { game as hi_game } from '../hi/game.js';
import { play as hi_play } from '../hi/play.js';
import { lists as hi_lists } from '../hi/lists.js';
import { game as it_game } from '../it/game.js';
import { play as it_play } from '../it/play.js';
import { lists as it_lists } from '../it/lists.js';
import { game as ja_game } from '../ja/game.js';
import { play as ja_play } from '../ja/play.js';
import { lists as ja_lists } from '../ja/lists.js';
import { game as ko_game } from '../ko/game.js';
import { play as ko_play } from '../ko/play.js';
import { lists as ko_lists } from '../ko/lists.js';
import { game as nl_game } from '../nl/game.js';
import { play as nl_play } from '../nl/play.js';
import { lists as nl_lists } from '../nl/lists.js';
import { game as pl_game } from '../pl/game.js';
import { play as pl_play } from '../pl/play.js';
import { lists as pl_lists } from '../pl/lists.js';
import { game as pt_game } from '../pt/game.js';
import { play as pt_play } from '../pt/play.js';
import { lists as pt_lists } from '../pt/lists.js';
import { game as ru_game } from '../ru/game.js';
import { play as ru_play } from '../ru/play.js';
import { lists as ru_lists } from '../ru/lists.js';
import { game as sv_game } from '../sv/game.js';
import { play as sv_play } from '../sv/play.js';
import { lists as sv_lists } from '../sv/lists.js';
import { game as th_game } from '../th/game.js';
import { play as th_play } from '../th/play.js';
import { lists as th_lists } from '../th/lists.js';
import { game as tr_game } from '../tr/game.js';
import { play as tr_play } from '../tr/play.js';
import { lists as tr_lists } from '../tr/lists.js';
import { game as uk_game } from '../uk/game.js';
import { play as uk_play } from '../uk/play.js';
import { lists as uk_lists } from '../uk/lists.js';

export const GAME_TEXT = {
  ar: { ...ar_game, ...ar_play, ...ar_lists },
  cs: { ...cs_game, ...cs_play, ...cs_lists },
  de: { ...de_game, ...de_play, ...de_lists },
  el: { ...el_game, ...el_play, ...el_lists },
  es: { ...es_game, ...es_play, ...es_lists },
  fr: { ...fr_game, ...fr_play, ...fr_lists },
  he: { ...he_game, ...he_play, ...he_lists },
  hi: { ...hi_game, ...hi_play, ...hi_lists },
  it: { ...it_game, ...it_play, ...it_lists },
  ja: { ...ja_game, ...ja_play, ...ja_lists },
  ko: { ...ko_game, ...ko_play, ...ko_lists },
  nl: { ...nl_game, ...nl_play, ...nl_lists },
  pl: { ...pl_game, ...pl_play, ...pl_lists },
  pt: { ...pt_game, ...pt_play, ...pt_lists },
  ru: { ...ru_game, ...ru_play, ...ru_lists },
  sv: { ...sv_game, ...sv_play, ...sv_lists },
  th: { ...th_game, ...th_play, ...th_lists },
  tr: { ...tr_game, ...tr_play, ...tr_lists },
  uk: { ...uk_game, ...uk_play, ...uk_lists },
};
