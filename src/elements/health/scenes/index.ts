import { later, type Part } from '../../shared/later.js';
import type { Scene } from '../drawing/moment.js';
import { balloons } from './balloons.js';
import { flower } from './flower.js';
import { gallows } from './gallows.js';
import type { Picture } from './names.js';
import { rocket } from './rocket.js';
import { snowman } from './snowman.js';

export const SCENES: Readonly<Record<Exclude<Picture, 'none'>, Part<Scene>>> = {
  gallows: later(gallows),
  flower: later(flower),
  snowman: later(snowman),
  balloons: later(balloons),
  rocket: later(rocket),
};
