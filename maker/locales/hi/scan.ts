import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Hindi. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'होमवर्क स्कैन करें',
  scanStop: 'स्कैन रोकें',
  scanHelp: 'हर छात्र का QR कोड कैमरे के सामने रखें। कोई तस्वीर न रखी जाती है, न भेजी जाती है।',
  scanAdded: 'जोड़ा गया: {name}',
  scanRepeated: 'पहले से मौजूद: {name}',
  scanElsewhere: 'सहेजा गया, पर दूसरे असाइनमेंट के लिए: {name}',
  scanNotKept: 'सहेजा नहीं गया: {name}। कोड हटाएँ और फिर दिखाएँ।',
  scanNotHandIn: 'यह QR कोड जमा किया गया होमवर्क नहीं है।',
  scanNoCamera: 'कोई कैमरा नहीं मिला। कैमरा जोड़ें, या होमवर्क पेस्ट करें।',
  scanDenied: 'कैमरा ब्लॉक है। ब्राउज़र की सेटिंग में इस साइट के लिए अनुमति दें और फिर कोशिश करें।',
  scanInsecure: 'कैमरा केवल https पते पर चलता है। इसके बजाय होमवर्क पेस्ट करें।',
  scanCameraFailed: 'कैमरा जवाब नहीं दे रहा। उसे इस्तेमाल कर रहे दूसरे ऐप बंद करें और फिर कोशिश करें।',
  scanNotLoaded: 'स्कैनर लोड नहीं हुआ। कनेक्शन जाँचें और पेज फिर लोड करें।',
};
