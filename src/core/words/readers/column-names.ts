// All the names that a table's columns may have. The lists are model-written; case and accents do not count.
import { BASIC_NAMES } from './names.js';
import { findKind, has, partsOf, wordFinder } from './naming.js';

/** `note` is the hint where no other column is. `serial` and `other` are known, but not played. */
const OTHER_NAMES = {
  hint: `hint hints clue clues tip tips help back q question questions explanation gloss translations meaning meanings def definition
    definitions description translation pista pistas pregunta significado definicion descripcion traduccion indice indices
    indication traduction tipp tipps hinweis hinweise bedeutung beschreibung erklarung ubersetzung frage indizio indizi
    suggerimento significato definizione descrizione traduzione domanda dica dicas definicao descricao traducao pergunta
    aanwijzing betekenis definitie omschrijving vertaling vraag ledtrad betydelse fraga podpowiedz wskazowka znaczenie definicja
    opis pytanie napoveda vyznam definice otazka ipucu anlam tanim soru подсказка подсказки значение описание определение
    перевод вопрос підказка підказки значення опис переклад υπόδειξη βοήθεια στοιχείο ορισμός רמז הגדרה פירוש تلميح معنى تعريف
    التلميح المعنى التعريف 힌트 뜻 의미 ヒント 意味 संकेत अर्थ คำใบ้ ความหมาย`,
  image: `image images img picture photo emoji imagen foto bild immagine imagem afbeelding plaatje obraz obrazek resim gorsel
    картинка изображение зображення εικόνα תמונה صورة الصورة 그림 이미지 画像 絵 चित्र รูป รูปภาพ`,
  audio: `audio sound recording sonido son ton suono som geluid ljud dzwiek zvuk ses звук аудио аудіо ήχος שמע צליל صوت الصوت 소리
    오디오 音声 ध्वनि ऑडियो เสียง`,
  note: `note notes comment comments remark remarks instructions readme nota notas remarque remarques notiz notizen anmerkung
    opmerking uwagi poznamka notlar примечание примітка 메모 비고 メモ 備考`,
  language: 'lang language locale',
  serial: 'id no nr number',
  other: `count frequency length level difficulty type class pos example examples sentence sentences synonym synonyms antonyms
    pronunciation phonetic phonetics transcription ipa tags choices options gender`,
};

/** Names that lists often hold as words, so they prove little. */
const EVERYDAY = `a q phrase phrases name text title entry value tip help back note subject group unit lesson week deck picture
  photo sound son ton som ses no number count length level type class sentence gender gloss`;

export type Kind = keyof typeof BASIC_NAMES | keyof typeof OTHER_NAMES;

const kindOfWord = wordFinder({ ...BASIC_NAMES, ...OTHER_NAMES });

export const kindOf = (name: string): Kind | undefined => findKind(name, kindOfWord);

/** A name that is seldom anything but a column's. */
export function isTellingName(name: string): boolean {
  const [word = '', more] = partsOf(name);
  return !more && !!kindOfWord(word) && !has(EVERYDAY, word);
}
