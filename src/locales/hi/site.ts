import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Hindi. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'हैंगमैन खेलें',
  navPlay: 'खेलें',
  navMake: 'बनाएँ',
  navArcade: 'आर्केड',
  navExamples: 'उदाहरण',
  tabFree: 'खुला खेल',
  tabDaily: 'आज का शब्द',
  scenePicker: 'चित्र',
  sceneGallows: 'फाँसी',
  sceneFlower: 'फूल',
  sceneSnowman: 'स्नोमैन',
  sceneBalloons: 'गुब्बारे',
  sceneRocket: 'रॉकेट',
  sceneNone: 'कोई चित्र नहीं',
  pitchMake: 'अपना खेल बनाएँ',
  pitchMakeText: 'अपने शब्द पेस्ट करें और लिंक, QR कोड, फ़ाइल या Moodle पैकेज पाएँ। खाते की ज़रूरत नहीं।',
  pitchEmbed: 'आपके शब्द, आपके पेज पर',
  pitchEmbedText: 'दो लाइनों से यह खेल किसी भी पेज पर लगाएँ।',
  pitchDownload: 'डाउनलोड',
  siteFooter: 'मुफ़्त और ओपन सोर्स (MIT)। Google शीट या दौड़ का उपयोग न करने पर आपका लिखा हुआ आपके ब्राउज़र में ही रहता है।',
};
