import { part, type Part } from '../../shared/parts.js';
import type { Scene } from '../drawing/moment.js';
import type { Picture } from './names.js';

export const SCENES: Readonly<Record<Exclude<Picture, 'none'>, Part<Scene>>> = {
  gallows: part('gallows'),
  flower: part('flower'),
  snowman: part('snowman'),
  balloons: part('balloons'),
  rocket: part('rocket'),
};
