// What columns and JSON keys are called. The lists are model-written; case and accents do not count.

/** The languages of the lists below, in their order. Names of languages are looked up in these too. */
export const LANGUAGES = 'en es fr de it pt nl sv pl cs tr ru uk el he ar ko ja hi th';

/** `answer` is the word, and `note` the hint, where no other column is. `serial` and `other` are known, but not played. */
export const NAMES = {
  word: `word words wordlist headword lemma term terms vocab vocabulary palabra palabras termino vocabulario mot mots terme termes vocabulaire
    wort worter woerter begriff begriffe vokabel vokabeln parola parole termine palavra palavras termo woord woorden ord glosa
    glosor słowo słowa słowko hasło wyraz wyrazy slovo slova slovicko kelime kelimeler sozcuk слово слова термин термін λέξη
    λέξεις מילה מילים كلمة كلمات الكلمة الكلمات 단어 낱말 単語 言葉 शब्द คำ คำศัพท์`,
  answer: `answer answers a solution phrase phrases name text title entry front spelling value respuesta nombre reponse nom antwort
    losung risposta nome resposta antwoord svar odpowiedz odpoved cevap ответ відповідь απάντηση תשובה الجواب 정답 答え उत्तर คำตอบ`,
  hint: `hint hints clue clues tip tips help back q question questions explanation gloss translations meaning meanings def definition
    definitions description translation pista pistas pregunta significado definicion descripcion traduccion indice indices
    indication traduction tipp tipps hinweis hinweise bedeutung beschreibung erklarung ubersetzung frage indizio indizi
    suggerimento significato definizione descrizione traduzione domanda dica dicas definicao descricao traducao pergunta
    aanwijzing betekenis definitie omschrijving vertaling vraag ledtrad betydelse fraga podpowiedz wskazowka znaczenie definicja
    opis pytanie napoveda vyznam definice otazka ipucu anlam tanim soru подсказка подсказки значение описание определение
    перевод вопрос підказка підказки значення опис переклад υπόδειξη βοήθεια στοιχείο ορισμός רמז הגדרה פירוש تلميح معنى تعريف
    التلميح المعنى التعريف 힌트 뜻 의미 ヒント 意味 संकेत अर्थ คำใบ้ ความหมาย`,
  category: `category categories topic topics theme themes subject group groups unit lesson week deck categoria categorias tema
    temas grupo categorie groupe kategorie kategorien thema themen gruppe gruppo onderwerp groep kategori amne grupp kategoria
    temat grupa konu категория тема категорія κατηγορία θέμα קטגוריה נושא فئة تصنيف موضوع الفئة التصنيف الموضوع 분류 주제 카테고리
    カテゴリ カテゴリー 分類 श्रेणी विषय หมวด หมวดหมู่`,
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
export const EVERYDAY = `a q phrase phrases name text title entry value tip help back note subject group unit lesson week deck picture
  photo sound son ton som ses no number count length level type class sentence gender gloss`;

/** Numbered, these head a part of a list: "Semana 2". */
export const SECTIONS = `list day level session section module part set chapter semana unidad leccion semaine unite lecon woche lektion settimana lezione vecka
  tydzien tyden hafta неделя урок тиждень`;
