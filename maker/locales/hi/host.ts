import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Hindi. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'कमरा खोलें',
  raceTeams: 'टीमें',
  raceTeam: 'टीम {number}',
  raceTest: 'परीक्षा: एक-एक शब्द, अंक केवल अंत में',
  raceDictated: 'यह कंप्यूटर हर शब्द कक्षा को सुनाता है, इसलिए गति आप तय करते हैं।',
  raceLock: 'कमरा लॉक करें',
  raceRemove: '{name} को हटाएँ',
  raceAdmit: '{name} को वापस आने दें',
  raceNext: 'अगला शब्द',
  raceSay: 'फिर से सुनाएँ',
  raceNoVoice: 'कोई आवाज़ यह शब्द नहीं बोल सकती। प्रोजेक्टर ढकें, इसे खोलें और खुद बोलें।',
  raceEnd: 'दौड़ खत्म करें',
  raceAgain: 'नई दौड़',
  raceNeedsServer: 'दौड़ के लिए सर्वर चाहिए। इस प्रोजेक्ट की कॉपी में यह कमांड चलाएँ और दिखाया गया पता लिखें।',
  raceServer: 'दौड़ के सर्वर का पता',
  raceOffline: 'दौड़ का सर्वर जवाब नहीं दे रहा।',
  raceGone: 'यह कमरा बंद हो चुका है।',
  racePictureLeftOut: 'जिस चित्र के पते में उसका शब्द लिखा है, वह छोड़ दिया जाता है, क्योंकि विद्यार्थी उसे पढ़ सकते हैं। उसकी जगह अपना चित्र लगाएँ।',
  raceNoClue: 'एक शब्द के लिए कोई सुराग नहीं बचेगा। उसे संकेत या दूसरा चित्र दें।',
  raceRefused: 'सर्वर ने मना कर दिया। शायद वह भरा है या सूची बहुत बड़ी है।',
};
