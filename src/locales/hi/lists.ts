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
  listCheck: 'जाँच लें: {subject}',
  listNotKept: 'सूची बहुत लंबी है, सेव नहीं होगी। यह सिर्फ़ इस बार चलेगी।',
};
