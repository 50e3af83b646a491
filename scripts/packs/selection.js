const split = (...lines) => lines.join(' ').split(' ');

/** The pictures of each category, for every language but English. Emoji 13 at the newest, so that older tablets draw them. */
export const PICTURES = {
  animals: split(
    '🐒 🦍 🐕 🐺 🦊 🐈 🦁 🐅 🐎 🦓 🦌 🐄 🐖 🐑 🐐 🐪 🦒 🐘 🦏 🦛 🐁 🐇 🦔 🐻 🐨',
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

/** Region codes of the countries: members of the United Nations whose names are short and settled in all the languages. */
export const COUNTRIES = split(
  'AR AT AU BE BR CA CH CL CO CU DE DK EG ES FI FR GR HU',
  'IE IN IS IT JP KE MX NO PE PL PT RO SE TH UA',
);
