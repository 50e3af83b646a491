// Written by `npm run locales`.
import { readings as ar_readings } from '../ar/readings.js';
import { arcade as ar_arcade } from '../ar/arcade.js';
import { teams as ar_teams } from '../ar/teams.js';
import { readings as cs_readings } from '../cs/readings.js';
import { arcade as cs_arcade } from '../cs/arcade.js';
import { teams as cs_teams } from '../cs/teams.js';
import { readings as de_readings } from '../de/readings.js';
import { arcade as de_arcade } from '../de/arcade.js';
import { teams as de_teams } from '../de/teams.js';
import { readings as el_readings } from '../el/readings.js';
import { arcade as el_arcade } from '../el/arcade.js';
import { teams as el_teams } from '../el/teams.js';
import { readings as es_readings } from '../es/readings.js';
import { arcade as es_arcade } from '../es/arcade.js';
import { teams as es_teams } from '../es/teams.js';
import { readings as fr_readings } from '../fr/readings.js';
import { arcade as fr_arcade } from '../fr/arcade.js';
import { teams as fr_teams } from '../fr/teams.js';
import { readings as he_readings } from '../he/readings.js';
import { arcade as he_arcade } from '../he/arcade.js';
import { teams as he_teams } from '../he/teams.js';
import { readings as hi_readings } from '../hi/readings.js';
import { arcade as hi_arcade } from '../hi/arcade.js';
import { teams as hi_teams } from '../hi/teams.js';
import { readings as it_readings } from '../it/readings.js';
import { arcade as it_arcade } from '../it/arcade.js';
import { teams as it_teams } from '../it/teams.js';
import { readings as ja_readings } from '../ja/readings.js';
import { arcade as ja_arcade } from '../ja/arcade.js';
import { teams as ja_teams } from '../ja/teams.js';
import { readings as ko_readings } from '../ko/readings.js';
import { arcade as ko_arcade } from '../ko/arcade.js';
import { teams as ko_teams } from '../ko/teams.js';
import { readings as nl_readings } from '../nl/readings.js';
import { arcade as nl_arcade } from '../nl/arcade.js';
import { teams as nl_teams } from '../nl/teams.js';
import { readings as pl_readings } from '../pl/readings.js';
import { arcade as pl_arcade } from '../pl/arcade.js';
import { teams as pl_teams } from '../pl/teams.js';
import { readings as pt_readings } from '../pt/readings.js';
import { arcade as pt_arcade } from '../pt/arcade.js';
import { teams as pt_teams } from '../pt/teams.js';
import { readings as ru_readings } from '../ru/readings.js';
import { arcade as ru_arcade } from '../ru/arcade.js';
import { teams as ru_teams } from '../ru/teams.js';
import { readings as sv_readings } from '../sv/readings.js';
import { arcade as sv_arcade } from '../sv/arcade.js';
import { teams as sv_teams } from '../sv/teams.js';
import { readings as th_readings } from '../th/readings.js';
import { arcade as th_arcade } from '../th/arcade.js';
import { teams as th_teams } from '../th/teams.js';
import { readings as tr_readings } from '../tr/readings.js';
import { arcade as tr_arcade } from '../tr/arcade.js';
import { teams as tr_teams } from '../tr/teams.js';
import { readings as uk_readings } from '../uk/readings.js';
import { arcade as uk_arcade } from '../uk/arcade.js';
import { teams as uk_teams } from '../uk/teams.js';

export const ARCADE_TEXT = {
  ar: { ...ar_readings, ...ar_arcade, ...ar_teams },
  cs: { ...cs_readings, ...cs_arcade, ...cs_teams },
  de: { ...de_readings, ...de_arcade, ...de_teams },
  el: { ...el_readings, ...el_arcade, ...el_teams },
  es: { ...es_readings, ...es_arcade, ...es_teams },
  fr: { ...fr_readings, ...fr_arcade, ...fr_teams },
  he: { ...he_readings, ...he_arcade, ...he_teams },
  hi: { ...hi_readings, ...hi_arcade, ...hi_teams },
  it: { ...it_readings, ...it_arcade, ...it_teams },
  ja: { ...ja_readings, ...ja_arcade, ...ja_teams },
  ko: { ...ko_readings, ...ko_arcade, ...ko_teams },
  nl: { ...nl_readings, ...nl_arcade, ...nl_teams },
  pl: { ...pl_readings, ...pl_arcade, ...pl_teams },
  pt: { ...pt_readings, ...pt_arcade, ...pt_teams },
  ru: { ...ru_readings, ...ru_arcade, ...ru_teams },
  sv: { ...sv_readings, ...sv_arcade, ...sv_teams },
  th: { ...th_readings, ...th_arcade, ...th_teams },
  tr: { ...tr_readings, ...tr_arcade, ...tr_teams },
  uk: { ...uk_readings, ...uk_arcade, ...uk_teams },
};
