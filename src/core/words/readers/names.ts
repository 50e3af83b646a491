// What columns and JSON keys are called. The lists are model-written; case and accents do not count.

/** The languages of the lists below, in their order. Names of languages are looked up in these too. */
export const LANGUAGES = 'en es fr de it pt nl sv pl cs tr ru uk el he ar ko ja hi th';

/** The names that a plain list is searched for too. `answer` is the word where no column has a stronger name. */
export const BASIC_NAMES = {
  word: `word words wordlist headword lemma term terms vocab vocabulary palabra palabras termino vocabulario mot mots terme termes vocabulaire
    wort worter woerter begriff begriffe vokabel vokabeln parola parole termine palavra palavras termo woord woorden ord glosa
    glosor słowo słowa słowko hasło wyraz wyrazy slovo slova slovicko kelime kelimeler sozcuk слово слова термин термін λέξη
    λέξεις מילה מילים كلمة كلمات الكلمة الكلمات 단어 낱말 単語 言葉 शब्द คำ คำศัพท์`,
  answer: `answer answers a solution phrase phrases name text title entry front spelling value respuesta nombre reponse nom antwort
    losung risposta nome resposta antwoord svar odpowiedz odpoved cevap ответ відповідь απάντηση תשובה الجواب 정답 答え उत्तर คำตอบ`,
  category: `category categories topic topics theme themes subject group groups unit lesson week deck categoria categorias tema
    temas grupo categorie groupe kategorie kategorien thema themen gruppe gruppo onderwerp groep kategori amne grupp kategoria
    temat grupa konu категория тема категорія κατηγορία θέμα קטגוריה נושא فئة تصنيف موضوع الفئة التصنيف الموضوع 분류 주제 카테고리
    カテゴリ カテゴリー 分類 श्रेणी विषय หมวด หมวดหมู่`,
};

/** Numbered, these head a part of a list: "Semana 2". */
export const SECTIONS = `list day level session section module part set chapter semana unidad leccion semaine unite lecon woche lektion settimana lezione vecka
  tydzien tyden hafta неделя урок тиждень`;
