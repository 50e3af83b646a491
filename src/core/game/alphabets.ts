/**
 * Keys in alphabet order, by language; `a-d` stands for `abcd`. An accented letter that is not listed shares
 * the key of its base letter. Latin alphabets keep q, w and x for loan words, unless the language respells those.
 * The first alphabet of each script also serves the languages that are not listed.
 */
export const ALPHABETS: Readonly<Record<string, string>> = {
  'en fr it pt nl af ga id ms sw la lb': 'a-z',
  ru: 'а-еёж-я',
  el: 'α-ρσ-ω',
  'he yi': 'א-יכלמנ-עפצ-ת',
  ar: 'ابت-غف-ويءة',
  hy: 'ա-ֆև',
  ka: 'ა-ჰ',
  ko: 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊ-ㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ',
  ja: 'あいうえおかきくけこさしすせそたちつてとな-はひふへほま-もやゆよ-ろわをんー',
  'hi mr ne': 'अ-ऋएऐओ-नप-रलव-ह',
  th: 'ก-ฮะาเ-ไ',
  'es gl eu fil tl': 'a-nño-z',
  ca: 'abcçd-z',
  de: 'a-zäöüß',
  'sv fi': 'a-zåäö',
  'da no nb nn': 'a-zæøå',
  is: 'aábcdðeéf-iíj-oóp-uúv-yýzþæö',
  fo: 'aábcdðe-iíj-oóp-uúv-yýzæø',
  et: 'a-sšzžt-wõäöüxy',
  lv: 'aābcčdeēfgģhiījkķlļmnņo-sštuūv-zž',
  lt: 'aąbcčdeęėf-iįyj-sštuųūvwxzž',
  pl: 'aąbcćdeęf-lłmnńoóp-sśt-zźż',
  cs: 'aábcčdďeéěf-iíj-nňoópqrřsštťuúův-yýzž',
  sk: 'aáäbcčdďeéf-iíjklĺľmnňoóôpqrŕsštťuúv-yýzž',
  sl: 'abcčd-sšt-zž',
  'hr bs sr': 'abcčćdđe-sšt-zž',
  hu: 'aáb-eéf-iíj-oóöőp-uúüűv-z',
  ro: 'aăâb-iîj-sștțu-z',
  sq: 'abcçdeëf-z',
  mt: 'abcċdefġghħi-yżz',
  tr: 'abcçd-gğhıi-oöprsştuüvyz',
  az: 'abcçdeəfgğhxıijkql-oöprsştuüvyz',
  vi: 'aăâbcdđeêf-oôơp-uưv-z',
  eo: 'abcĉd-gĝhĥijĵk-prsŝtuŭvz',
  uk: 'а-гґдеєжзиіїй-щьюя',
  be: 'а-еёжзій-уўф-шы-я',
  bg: 'а-ъьюя',
  'sr bs': 'а-дђе-ијклљмнњо-тћу-чџш',
  mk: 'а-дѓежзѕијклљмнњо-тќу-чџш',
  kk: 'аәбвгғдеёж-кқлмнңоөп-уұүфхһц-ыіь-я',
  mn: 'а-еёж-оөп-уүф-я',
  fa: 'ابپتثجچح-زژس-غفقکگلمنوهی',
  ur: 'ابپتٹثجچحخدڈذرڑزژس-غفقکگلمنںوہھءیے',
};

/** The letters that have keys of their own only with strict accents. */
export const ACCENTED: Readonly<Record<string, string>> = {
  'es gl': 'áéíóúü',
  fr: 'àâæçéèêëîïôœùûüÿ',
  it: 'àèéìòù',
  pt: 'áàâãçéêíóôõú',
  ca: 'àéèíïóòúü',
  nl: 'áéèêëíïóöúü',
  af: 'áéèêëîïôû',
  lb: 'äéë',
  ga: 'áéíóú',
  cy: 'âêîôûŵŷ',
  'sv da no nb nn': 'é',
  tr: 'âîû',
  el: 'άέήίόύώϊϋΐΰ',
  ar: 'أإآؤئى',
};

/** Final forms and look-alikes, and the keys that they share where they have none of their own. */
export const VARIANTS: Readonly<Record<string, string>> = {
  ς: 'σ',
  ך: 'כ',
  ם: 'מ',
  ן: 'נ',
  ף: 'פ',
  ץ: 'צ',
  ى: 'يی',
  ٱ: 'ا',
  ي: 'ی',
  ك: 'ک',
  ة: 'ه',
  ی: 'ي',
  ک: 'ك',
  ş: 'ș',
  ţ: 'ț',
};

/** How a letter is typed where it has no key. */
export const SPELLED_OUT: Readonly<Record<string, string>> = { œ: 'oe', æ: 'ae', ß: 'ss', ø: 'o', ł: 'l' };
