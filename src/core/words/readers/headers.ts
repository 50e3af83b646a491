/** What a column or a JSON key holds. `answer` is a weaker name for the word; `tongue` is a column named after a language. */
export type Role = 'word' | 'answer' | 'hint' | 'category' | 'language' | 'tongue';

/** In lower case and without accents, in the sixteen shipped languages. */
const NAMES: Readonly<Record<Role, RegExp>> = {
  word: /^(words?|wordlist|terms?|vocab\w*|palabras?|termino|mots?|termes?|wort(er)?|woerter|begriffe?|vokabeln?|parol[ae]|termine|palavras?|termo|woord(en)?|ord|glos(a|or)|słow(o|a|ko)|hasło|wyrazy?|slov(o|a|icko)|kelime(ler)?|sozcuk|слов[оа]|терм[иі]н|λεξ(η|εισ)|מילה|מילים|(ال)?كلم(ة|ات))$/,
  answer:
    /^(answers?|solution|phrases?|name|text|title|entry|front|spelling|value|respuesta|nombre|reponse|nom|antwort|losung|risposta|nome|resposta|antwoord|svar|cevap|ответ)$/,
  hint: /^(hints?|clues?|tipp?s?|help|back|question|comment|notes?|meanings?|defini\w+|descri\w+|translation|tradu\w+|pistas?|significa[dt]o|indic(e|es|ation)|hinweise?|bedeutung|beschreibung|erklarung|ubersetzung|frage|indizio?|suggerimento|dicas?|aanwijzing|betekenis|omschrijving|ledtrad|betydelse|podpowiedz|wskazowka|znaczenie|opis|napoveda|vyznam|ipucu|anlam|tanım|п(од|ід)с?казк[аи]|значен(ие|ня)|опис(ание)?|определение|перевод|υποδειξη|βοηθεια|στοιχειο|ορισμοσ|רמז|הגדרה|פירוש|(ال)?(تلميح|معنى|تعريف))$/,
  category:
    /^([ck]at[ei]gor\w+|topics?|th?em(e|es|a|as|at|en)|subject|gro?up(p?[aeo]|s)?|groep|unit|lesson|week|deck|onderwerp|amne|konu|категор[иі]я|тема|κατηγορια|θεμα|קטגוריה|נושא|(ال)?(فية|تصنيف|موضوع))$/,
  language: /^(lang|language|locale)$/,
  tongue: /^(englisc?h|ingles|anglais|spanisc?h|espanol|french|francais|franzosisch|german|deutsch|italiano?|latin)$/,
};

const ROLES = Object.keys(NAMES) as Role[];

function simplify(name: string): string[] {
  const spaced = name.slice(0, 80).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return (
    spaced
      .toLowerCase()
      .normalize('NFD')
      .replace(/\p{M}|\(.*\)/gu, '')
      .replaceAll('ς', 'σ')
      .match(/\p{L}+/gu) ?? []
  );
}

/** Knows "Word", "HINT 1" and "Spelling words", but no sentence that happens to hold such a name. */
export function roleOf(name: string): Role | undefined {
  const parts = simplify(name);
  if (parts.length > 2 || parts.some((part) => /^(id|count|length|type|class|no|a|an|the)$/.test(part))) return undefined;
  // "Word meaning" and "category name" are not the word.
  const order: Role[] = parts.length > 1 ? ['hint', 'category', 'word'] : ROLES;
  return order.find((role) => parts.some((part) => NAMES[role].test(part)));
}

export function mentionsWords(title: string): boolean {
  return simplify(title).some((part) => part === 'list' || NAMES.word.test(part));
}

/** A language tag as a file may state it, such as `fr` or `pt_BR`. */
export function asLocale(value: unknown): string | undefined {
  return typeof value === 'string' ? /^\s*([a-z]{2,3}([-_][a-z]{2})?)\s*$/i.exec(value)?.[1] : undefined;
}
