import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Hindi. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'बोर्ड पर लिखा कोड',
  racerJoin: 'जुड़ें',
  racerConnecting: 'जुड़ रहे हैं…',
  racerJoined: 'आप जुड़ गए, {name}!',
  racerWait: 'अपने शिक्षक का इंतज़ार करें।',
  racerTeam: 'टीम {number}',
  racerListen: 'अपने शिक्षक को सुनें।',
  racerAnswered: 'आपका जवाब मिल गया।',
  racerOver: 'रेस खत्म हो गई।',
  racerTally: 'सही: {played} में से {won}',
  racerRight: 'सही',
  racerWrong: 'गलत',
  racerOffline: 'आप ऑफ़लाइन हैं। फिर से जुड़ रहे हैं…',
  racerReplaced: 'अब आप दूसरे टैब या डिवाइस पर खेल रहे हैं।',
  racerPlayHere: 'यहाँ खेलें',
  racerRemoved: 'शिक्षक ने आपको रेस से हटा दिया है।',
  racerAsk: 'मैं {name} हूँ: शिक्षक से वापस आने की अनुमति माँगें',
  racerAsking: 'शिक्षक की अनुमति का इंतज़ार है…',
  racerNoRoom: 'इस कोड की कोई रेस नहीं है। जाँचकर फिर कोशिश करें।',
  racerLocked: 'इस रेस में नए खिलाड़ी नहीं जुड़ सकते।',
  racerNameTaken: 'यह नाम लिया जा चुका है। अगर यह आप नहीं हैं, तो अपने उपनाम का एक अक्षर जोड़ें।',
  racerBadToken: 'आगे बढ़ने के लिए अपना नाम फिर लिखें।',
  racerRefused: 'आपको अनुमति नहीं मिली। शिक्षक से पूछें।',
  racerFull: 'रेस भर चुकी है। शिक्षक को बताएँ।',
  racerTooFast: 'बहुत ज़्यादा कोशिशें हुईं। थोड़ा रुककर फिर कोशिश करें।',
  racerInvalid: 'यह नहीं हो पाया। जो लिखा है उसे जाँचें।',
  racerUnreachable: 'रेस से संपर्क नहीं हो रहा। अपना कनेक्शन जाँचें।',
};
