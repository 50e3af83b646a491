import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Hindi. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'हैंगमैन',
  pupilLanguage: 'भाषा',
  pupilMakeOwn: 'अपना खेल बनाएँ',
  pupilName: 'आपका नाम',
  pupilNameWhy: 'शिक्षक को यह आपके नतीजे के साथ दिखेगा।',
  pupilNameAgain: 'अगर आपने यहाँ पहले खेला है, तो आगे बढ़ने के लिए वही नाम लिखें।',
  pupilNameNeeded: 'पहले अपना नाम लिखें।',
  pupilNameKnown: '{name} ने यहाँ पहले खेला है। क्या वह आप हैं?',
  pupilNameMine: 'हाँ, वह मैं हूँ',
  pupilNameShared: 'नहीं, मेरा भी यही नाम है',
  pupilNameInitial: 'अपने उपनाम का पहला अक्षर जोड़ें।',
  pupilStart: 'शुरू करें',
  pupilPlayingAs: 'खिलाड़ी: {name}',
  pupilContinueAs: '{name} के नाम से जारी रखें',
  pupilSomeoneElse: 'दूसरे नाम से शुरू करें',
  pupilSomeoneElseAsk: 'दूसरे नाम से, पहले शब्द से शुरू करें?',
  pupilPlaceLost: 'चल रहा खेल मिट जाएगा।',
  pupilCancel: 'रद्द करें',
  pupilReading: 'पढ़ने में आसानी',
  pupilLarger: 'बड़े अक्षर',
  pupilSpaced: 'ज़्यादा दूरी',
  pupilEarlyFont: 'नए पाठकों के लिए अक्षर',
  pupilClose: 'बंद करें',
  pupilWriteIt: 'छिपाएँ और लिखें',
  pupilFirstTries: 'पहली बार में सही: {played} में से {won}',
  pupilReview: 'दोहराने के शब्द: {count}',
  pupilBack: 'खेल पर लौटें',
};
