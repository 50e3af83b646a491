import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Hindi. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'शब्द: {count}',
  listWord: 'शब्द',
  listImage: 'चित्र',
  listAudio: 'आवाज़',
  listUnused: 'इस्तेमाल नहीं',
  listSwap: 'शब्द और संकेत पलटें',
  listCancel: 'रद्द करें',
  listGarbled: 'कुछ अक्षर पढ़े नहीं गए। कौन-सा सही है?',
  listSkip: 'ये शब्द छोड़ें',
  listLine: 'लाइन {number}',
  listSkipped: 'छोड़ा गया: {subject}',
  listSplit: 'दो में बाँटा: {subject}',
  listHeading: 'शीर्षक माना: {subject}',
  listCheck: 'जाँच लें: {subject}',
  listNotKept: 'सूची बहुत लंबी है, सेव नहीं होगी। यह सिर्फ़ इस बार चलेगी।',
  errorPicture: 'यह चित्र है। इसके शब्द लिखें या पेस्ट करें।',
  errorOldOffice: 'फ़ाइल .xlsx या .docx में सेव करें या शब्द पेस्ट करें।',
  errorLocked: 'फ़ाइल पर पासवर्ड है। उसे हटाएँ या शब्द पेस्ट करें।',
  errorCopyWords: 'फ़ाइल ({subject}) खोलें और शब्द कॉपी करके पेस्ट करें।',
  errorDamaged: 'फ़ाइल खराब है। फिर सेव करें या शब्द पेस्ट करें।',
};
