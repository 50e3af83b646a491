import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Hebrew. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'איך לקרוא את הרשימה?',
  listAsWritten: 'כפי שנכתבה',
  listNotation: 'כסימון של ספר לימוד',
  listAlternating: 'כל שורה שנייה היא רמז',
  listBlocks: 'כל קטע מתחיל במילה שלו',
  listSpaces: 'רווחים מפרידים בין המילים',
  listItems: 'כל פריט הוא מילה',
  listColumns: 'כל עמודה היא קטגוריה',
  listWhole: 'כל שורה משוחקת בשלמותה',
  listPairs: 'בכל שורה מילה ורמז',
  listHeadings: 'חלק מהשורות הן קטגוריות',
  listCategoryColumn: 'עמודה אחת היא הקטגוריה',
  listOtherColumn: 'המילים בעמודה אחרת',
  listNoTitle: 'גם השורה הראשונה היא מילה',
  listTitle: 'השורה הראשונה היא כותרת',
  listSplit: 'פוצל לשניים: {subject}',
  listHeading: 'נקרא ככותרת: {subject}',
};
