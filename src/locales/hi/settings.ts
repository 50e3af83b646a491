import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'छिपा शब्द खोजें: एक-एक अक्षर चुनें या पूरा शब्द लिखें। हर गलती पर एक जान जाती है।',
  rulesGuesses: 'यहाँ हर अंदाज़ा गिना जाता है, सही हो या गलत।',
  pageKeys: 'पेज पर कहीं भी टाइप करें',
  lives: 'जानें',
  wordLength: 'शब्द की लंबाई',
  category: 'श्रेणी',
  difficulty: 'कठिनाई',
  easy: 'आसान',
  medium: 'मध्यम',
  hard: 'कठिन',
  language: 'भाषा',
  any: 'कोई भी',
  ownList: 'अपने शब्द पेस्ट करें या फ़ाइल यहाँ डालें',
  useList: 'ये शब्द लें',
  chooseFile: 'फ़ाइल चुनें',
  resetList: 'मूल शब्द',
  leaveQuestion: 'अभी छोड़ें? यह राउंड मिट जाएगा।',
  leave: 'छोड़ें',
  leaveSeries: 'अभी छोड़ें? अब तक का खेल मिट जाएगा।',
  timeLimit: 'समय सीमा',
};
