import { provideParts } from '../shared/parts.js';
import * as all from './all.js';

provideParts(all);
