const split = (...lines) => lines.join(' ').split(' ');

/** The pictures of each category, for every language but English. Emoji 13 at the newest, so that older tablets draw them. */
export const PICTURES = {
  animals: split(
    '🐒 🦍 🐕 🐺 🦊 🐈 🦁 🐅 🐎 🦓 🦌 🐄 🐖 🐑 🐐 🐫 🦒 🐘 🦏 🦛 🐁 🐇 🦔 🐻 🐨',
    '🐼 🦘 🐓 🐧 🦅 🦆 🦢 🦉 🦜 🐸 🐊 🐢 🐍 🐋 🐬 🐟 🦈 🐙 🐌 🦋 🐜 🐝 🕷️',
  ),
  food: split(
    '🍇 🍈 🍉 🍊 🍋 🍌 🍍 🥭 🍎 🍐 🍑 🍒 🍓 🥝 🍅 🥥 🥑 🥔 🥕 🌽',
    '🥒 🥦 🧄 🧅 🍞 🥐 🧀 🍕 🥚 🥗 🍿 🧈 🧂 🍚 🍝 🍨 🍪 🍫 🍯 🥛',
  ),
  nature: split('🌹 🌻 🌼 🌷 🌳 🌴 🌵 🍀 🍃 🍄 🌰 🐚 🪶 ⛰️ 🌋 🏜️ 🏝️', '🌙 ☀️ 🪐 ⭐ ☁️ 🌧️ 🌪️ 🌫️ 🌬️ 🌈 ⚡ ❄️ ☄️ 🔥 💧 🌊'),
  travel: split('🚂 🚆 🚇 🚊 🚌 🚑 🚕 🚗 🚚 🚜 🏍️ 🚲 🛴 🚦 ⚓ ⛵ 🛶', '🚢 ✈️ 🚁 🚀 🧳 🧭 🏠 🏥 🏨 🏫 🏭 🏰 🏟️ ⛲ ⛺ 🌉'),
  things: split('🚪 🪞 🪟 🛏️ 🪑 🚿 🛁 🧹 🧺 🪣 🧼 🧽 🔑 🔨 🧲 🪜 🥄 🕯️', '⏰ ☎️ 📖 ✏️ ✂️ 📏 🎒 ✉️ 📅 👓 🧣 🧤 🧦 👗 ☂️ 💍'),
  play: split('⚽ 🏀 🏐 🎾 🏸 🎳 🎿 🛷 🛹 🏆 🏅 🪁 🎈 🎁 🧩 🧸 🎲', '♟️ 🎠 🎪 🎭 ⛄ 🎆 👑 🎤 🎧 📻 🎷 🎺 🪗 🎸 🎹 🎻 🥁'),
};

/**
 * Members of the United Nations whose names are short and settled in all the languages, by the UN code of their part of the
 * world. A hint is that part's name and something the country is known for, since Windows shows a flag as two letters.
 */
export const COUNTRIES = [
  ['AR', '005', '💃⚽'],
  ['AT', '150', '🎻🏔️'],
  ['AU', '009', '🦘🐨'],
  ['BE', '150', '🧇🍟'],
  ['BR', '005', '🦜⚽'],
  ['CA', '019', '🍁🏒'],
  ['CH', '150', '🧀🏔️'],
  ['CL', '005', '🗿🏔️'],
  ['CO', '005', '☕💐'],
  ['CU', '029', '🏝️🎺'],
  ['DE', '150', '🥨🚗'],
  ['DK', '154', '🧜‍♀️🧱'],
  ['EG', '015', '🐫🏜️'],
  ['ES', '039', '🥘💃'],
  ['FI', '154', '🎅🧖'],
  ['FR', '150', '🥖🥐'],
  ['GR', '039', '🏛️🫒'],
  ['HU', '150', '🌶️♨️'],
  ['IE', '150', '☘️🌈'],
  ['IN', '142', '🍛🐅'],
  ['IS', '154', '🌋🧊'],
  ['IT', '039', '🍕🍝'],
  ['JP', '142', '🗻🍣'],
  ['KE', '014', '🦁🏃'],
  ['MX', '019', '🌮🌵'],
  ['NO', '154', '⛷️🐟'],
  ['PE', '005', '🦙⛰️'],
  ['PL', '150', '🥟🦬'],
  ['PT', '039', '⛵🐓'],
  ['RO', '150', '🧛🏰'],
  ['SE', '154', '🦌🛋️'],
  ['TH', '035', '🐘🛺'],
  ['UA', '150', '🌻🌾'],
];
