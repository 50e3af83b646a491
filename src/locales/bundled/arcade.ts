// Written by `npm run locales`.
import { arcade as ar_arcade } from '../ar/arcade.js';
import { teams as ar_teams } from '../ar/teams.js';
import { arcade as cs_arcade } from '../cs/arcade.js';
import { teams as cs_teams } from '../cs/teams.js';
import { arcade as de_arcade } from '../de/arcade.js';
import { teams as de_teams } from '../de/teams.js';
import { arcade as el_arcade } from '../el/arcade.js';
import { teams as el_teams } from '../el/teams.js';
import { arcade as es_arcade } from '../es/arcade.js';
import { teams as es_teams } from '../es/teams.js';
import { arcade as fr_arcade } from '../fr/arcade.js';
import { teams as fr_teams } from '../fr/teams.js';
import { arcade as he_arcade } from '../he/arcade.js';
import { teams as he_teams } from '../he/teams.js';
import { arcade as hi_arcade } from '../hi/arcade.js';
import { teams as hi_teams } from '../hi/teams.js';
import { arcade as it_arcade } from '../it/arcade.js';
import { teams as it_teams } from '../it/teams.js';
import { arcade as ja_arcade } from '../ja/arcade.js';
import { teams as ja_teams } from '../ja/teams.js';
import { arcade as ko_arcade } from '../ko/arcade.js';
import { teams as ko_teams } from '../ko/teams.js';
import { arcade as nl_arcade } from '../nl/arcade.js';
import { teams as nl_teams } from '../nl/teams.js';
import { arcade as pl_arcade } from '../pl/arcade.js';
import { teams as pl_teams } from '../pl/teams.js';
import { arcade as pt_arcade } from '../pt/arcade.js';
import { teams as pt_teams } from '../pt/teams.js';
import { arcade as ru_arcade } from '../ru/arcade.js';
import { teams as ru_teams } from '../ru/teams.js';
import { arcade as sv_arcade } from '../sv/arcade.js';
import { teams as sv_teams } from '../sv/teams.js';
import { arcade as th_arcade } from '../th/arcade.js';
import { teams as th_teams } from '../th/teams.js';
import { arcade as tr_arcade } from '../tr/arcade.js';
import { teams as tr_teams } from '../tr/teams.js';
import { arcade as uk_arcade } from '../uk/arcade.js';
import { teams as uk_teams } from '../uk/teams.js';

export const ARCADE_TEXT = {
  ar: { ...ar_arcade, ...ar_teams },
  cs: { ...cs_arcade, ...cs_teams },
  de: { ...de_arcade, ...de_teams },
  el: { ...el_arcade, ...el_teams },
  es: { ...es_arcade, ...es_teams },
  fr: { ...fr_arcade, ...fr_teams },
  he: { ...he_arcade, ...he_teams },
  hi: { ...hi_arcade, ...hi_teams },
  it: { ...it_arcade, ...it_teams },
  ja: { ...ja_arcade, ...ja_teams },
  ko: { ...ko_arcade, ...ko_teams },
  nl: { ...nl_arcade, ...nl_teams },
  pl: { ...pl_arcade, ...pl_teams },
  pt: { ...pt_arcade, ...pt_teams },
  ru: { ...ru_arcade, ...ru_teams },
  sv: { ...sv_arcade, ...sv_teams },
  th: { ...th_arcade, ...th_teams },
  tr: { ...tr_arcade, ...tr_teams },
  uk: { ...uk_arcade, ...uk_teams },
};
