import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Hindi. Model-written. */
export const play: Translation<typeof english> = {
  leaveQuestion: 'अभी छोड़ें? यह राउंड मिट जाएगा।',
  leave: 'छोड़ें',
  stay: 'खेलते रहें',
  leaveSeries: 'अभी छोड़ें? अब तक का खेल मिट जाएगा।',
  oldBrowser: 'यह ब्राउज़र बहुत पुराना है। इसे अपडेट करें या दूसरा लें।',
  imageClue: 'चित्र संकेत',
  reveal: 'अक्षर दिखाएँ ({count})',
  lastLetter: 'आखिरी अक्षर खुद खोजें।',
  timeUp: 'समय खत्म!',
  timeLeft: 'बाकी समय: {time}',
  timeLimit: 'समय सीमा',
  paused: 'रुका है',
  listen: 'सुनें',
  tapToListen: 'सुनने के लिए दबाएँ',
  noVoice: 'यहाँ इस शब्द के लिए आवाज़ नहीं है।',
  mute: 'आवाज़ बंद',
  inARow: 'लगातार {count}!',
  errorPart: 'खेल का एक हिस्सा लोड नहीं हुआ। कनेक्शन जाँचें।',
  errorHan: '“{subject}” के चीनी अक्षर (कांजी) बूझे नहीं जा सकते। उच्चारण को शब्द और उन्हें संकेत बनाएँ।',
};
