// Written by `npm run locales`.
import { game as ar_game } from '../ar/game.js';
import { play as ar_play } from '../ar/play.js';
import { game as cs_game } from '../cs/game.js';
import { play as cs_play } from '../cs/play.js';
import { game as de_game } from '../de/game.js';
import { play as de_play } from '../de/play.js';
import { game as el_game } from '../el/game.js';
import { play as el_play } from '../el/play.js';
import { game as es_game } from '../es/game.js';
import { play as es_play } from '../es/play.js';
import { game as fr_game } from '../fr/game.js';
import { play as fr_play } from '../fr/play.js';
import { game as he_game } from '../he/game.js';
import { play as he_play } from '../he/play.js';
import { game as it_game } from '../it/game.js';
import { play as it_play } from '../it/play.js';
import { game as nl_game } from '../nl/game.js';
import { play as nl_play } from '../nl/play.js';
import { game as pl_game } from '../pl/game.js';
import { play as pl_play } from '../pl/play.js';
import { game as pt_game } from '../pt/game.js';
import { play as pt_play } from '../pt/play.js';
import { game as ru_game } from '../ru/game.js';
import { play as ru_play } from '../ru/play.js';
import { game as sv_game } from '../sv/game.js';
import { play as sv_play } from '../sv/play.js';
import { game as tr_game } from '../tr/game.js';
import { play as tr_play } from '../tr/play.js';
import { game as uk_game } from '../uk/game.js';
import { play as uk_play } from '../uk/play.js';

export const GAME_TEXT = {
  ar: { ...ar_game, ...ar_play },
  cs: { ...cs_game, ...cs_play },
  de: { ...de_game, ...de_play },
  el: { ...el_game, ...el_play },
  es: { ...es_game, ...es_play },
  fr: { ...fr_game, ...fr_play },
  he: { ...he_game, ...he_play },
  it: { ...it_game, ...it_play },
  nl: { ...nl_game, ...nl_play },
  pl: { ...pl_game, ...pl_play },
  pt: { ...pt_game, ...pt_play },
  ru: { ...ru_game, ...ru_play },
  sv: { ...sv_game, ...sv_play },
  tr: { ...tr_game, ...tr_play },
  uk: { ...uk_game, ...uk_play },
};
