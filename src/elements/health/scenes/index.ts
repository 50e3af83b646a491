import { part, type Part } from '../../shared/parts.js';
import type { Scene } from '../drawing/moment.js';
import { gallows } from './gallows.js';
import type { Picture } from './names.js';

export const SCENES: Readonly<Record<Exclude<Picture, 'none'>, Pick<Part<Scene>, 'value'>>> = {
  // The default comes with the game, which saves most pages a request.
  gallows: { value: gallows },
  flower: part('flower'),
  snowman: part('snowman'),
  balloons: part('balloons'),
  rocket: part('rocket'),
};
