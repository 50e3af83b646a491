import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Hindi. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'खेलते रहें',
  oldBrowser: 'यह ब्राउज़र बहुत पुराना है। इसे अपडेट करें या दूसरा लें।',
  clickToType: 'टाइप करने के लिए खेल पर क्लिक करें।',
  imageClue: 'चित्र संकेत',
  reveal: 'अक्षर दिखाएँ ({count})',
  lastLetter: 'आखिरी अक्षर खुद खोजें।',
  timeUp: 'समय खत्म!',
  timeLeft: 'बाकी समय: {time}',
  paused: 'रुका है',
  listen: 'सुनें',
  tapToListen: 'सुनने के लिए दबाएँ',
  noVoice: 'यहाँ इस शब्द के लिए आवाज़ नहीं है।',
  mute: 'आवाज़ बंद',
  inARow: 'लगातार {count}!',
  write: 'शब्द लिखें।',
  youWrote: 'आपने लिखा:',
  missedWords: 'छूटे हुए शब्द',
  errorPart: 'खेल का एक हिस्सा लोड नहीं हुआ। कनेक्शन जाँचें।',
};
