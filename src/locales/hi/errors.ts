import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: '{subject} लोड नहीं हुआ। नाम और फ़ोल्डर जाँचें।',
  errorNetwork: '{subject} नहीं खुला। कनेक्शन और साइट की अनुमति (CORS) जाँचें।',
  errorFilePage: 'फ़ाइल से खुला पेज सूची लोड नहीं कर सकता। words="…" या वेब सर्वर लें।',
  errorSource: 'शब्दों के स्रोत में गड़बड़ी: {subject}',
  errorSheet: 'शीट नहीं खुली। उसे “कोई भी व्यक्ति जिसके पास लिंक है” से शेयर करें।',
  errorUnreadable: 'यह फ़ाइल ({subject}) पढ़ी नहीं गई। इसे सादे टेक्स्ट या CSV में सेव करें।',
  errorEmpty: 'सूची में शब्द नहीं हैं। हर लाइन में एक शब्द लिखें।',
  errorEncoding: 'बिगड़े अक्षरों वाले शब्द छोड़े गए। सूची UTF-8 में सेव करें या encoding="…" दें।',
  errorTooLarge: 'सूची {subject} से बड़ी है। छोटी सूची लें।',
  errorNoMatch: '{subject} से कोई शब्द नहीं मिला। इसे या सूची को बदलें।',
  errorOption: '{subject} मान्य नहीं है। इसे सुधारें या हटाएँ।',
  errorWord: '“{subject}” में बूझने लायक अक्षर नहीं हैं। इसे बदलें या alphabet="…" दें।',
  errorHan: '“{subject}” के चीनी अक्षर बूझे नहीं जा सकते। उच्चारण लिखें।',
  errorPicture: 'यह चित्र है। इसके शब्द लिखें या पेस्ट करें।',
  errorLocked: 'फ़ाइल पर पासवर्ड है। उसे हटाएँ या शब्द पेस्ट करें।',
  errorCopyWords: 'फ़ाइल ({subject}) खोलें और शब्द कॉपी करके पेस्ट करें।',
  errorTooDeep: 'फ़ाइल में बहुत ज़्यादा भीतरी स्तर हैं। सादी सूची लें।',
  errorNoClue: 'इस शब्द का कोई संकेत या चित्र नहीं है, इसलिए राउंड शुरू नहीं हो सकता।',
  errorDamaged: 'फ़ाइल खराब है। फिर सेव करें या शब्द पेस्ट करें।',
};
