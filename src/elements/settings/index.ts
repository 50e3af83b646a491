// The settings as the lazy entry fetches them, with a preview that suggests other readings.
import '../list-preview/index.js';

export { SettingsPanel } from './panel.js';
