import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Hindi. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'सूची कैसे पढ़ी जाए?',
  listAsWritten: 'जैसी लिखी है',
  listNotation: 'पाठ्यपुस्तक के संकेतन की तरह',
  listAlternating: 'हर दूसरी लाइन संकेत है',
  listBlocks: 'हर खंड अपने शब्द से शुरू होता है',
  listSpaces: 'शब्द स्पेस से अलग हैं',
  listItems: 'हर आइटम एक शब्द है',
  listColumns: 'हर कॉलम एक श्रेणी है',
  listWhole: 'हर लाइन पूरी खेली जाए',
  listPairs: 'हर लाइन में शब्द और संकेत है',
  listHeadings: 'कुछ लाइनें श्रेणियाँ हैं',
  listCategoryColumn: 'एक कॉलम श्रेणी है',
  listOtherColumn: 'शब्द दूसरे कॉलम में हैं',
  listNoTitle: 'पहली लाइन भी शब्द है',
  listTitle: 'पहली लाइन शीर्षक है',
  listSplit: 'दो में बाँटा: {subject}',
  listHeading: 'शीर्षक माना: {subject}',
};
