import type { results as english } from '../en/results.js';
import type { Translation } from '../message.js';

/** Czech. Model-written. */
export const results: Translation<typeof english> = {
  resultsTitle: 'Výsledky domácího úkolu',
  resultsPaste: 'Vložte zprávy od žáků',
  resultsPasteHelp: 'Vložte jeden odkaz nebo celý chat. Uloží se jen odevzdané úkoly.',
  resultsAdd: 'Přidat úkoly',
  resultsNew: 'Nové úkoly: {count}.',
  resultsRepeated: 'Úkoly, které tu už byly: {count}.',
  resultsElsewhere: 'Úkoly k vašim jiným hrám: {count}. Jsou uloženy u nich.',
  resultsUnknownGame:
    'Úkoly ke hrám, které v tomto prohlížeči nejsou: {count}. Uvidíte je po otevření odkazů na tyto hry v editoru.',
  resultsCutOff: 'Neúplné úkoly: {count}. Požádejte znovu o celé odkazy.',
  resultsNoneFound: 'V textu není žádný odevzdaný úkol. Je to odkaz, který žák dostane na konci úkolu.',
  resultsNotKept: 'Prohlížeč to nedokázal uložit. Zkuste to znovu.',
  resultsEmpty: 'Zatím nikdo nic neodevzdal',
  resultsStepSet: 'Zadejte tuto hru jako domácí úkol.',
  resultsStepShare: 'Dejte žákům odkaz na hru.',
  resultsStepPlay: 'Každý žák si zahraje a pošle vám krátký odkaz.',
  resultsStepPaste: 'Otevřete tyto odkazy, nebo sem vložte zprávy.',
  resultsCount: { one: '{count} odevzdaný úkol', few: '{count} odevzdané úkoly', other: '{count} odevzdaných úkolů' },
  resultsPupil: 'Žák',
  resultsScore: 'Výsledek',
  resultsTime: 'Odevzdáno',
  resultsAttemptHeading: 'Pokus',
  resultsOutOf: 'Odehraná slova',
  resultsSolved: 'Uhodnuto',
  resultsMissed: 'Neuhodnuto',
  resultsNotPlayed: 'Nehráno',
  resultsMisses: { one: '{count} chyba', few: '{count} chyby', other: '{count} chyb' },
  resultsLegend: 'Malé číslo udává počet chyb.',
  resultsSameName: '{number} z {total} s tímto jménem',
  resultsSameNameHelp:
    'Opakované jméno znamená druhý pokus, nebo dva žáky stejného jména. Počítají se oba úkoly, dokud jeden neodeberete.',
  resultsOldWords: 'Výsledky zahrnují slova, která jste mezitím ze hry odebrali.',
  resultsRemove: 'Odebrat úkol: {name}',
  resultsRemoved: 'Úkol odebrán: {name}.',
  resultsUndo: 'Vrátit zpět',
  resultsMostMissed: 'Nejtěžší slova',
  resultsMissedBy: 'neuhodnuto: {missed} z {total}',
  resultsNoneMissed: 'Všichni uhodli všechna slova.',
  resultsPractise: 'Vytvořit hru z neuhodnutých slov',
  resultsPractiseTitle: '{title}: neuhodnutá slova',
  resultsPractiseUntitled: 'Neuhodnutá slova',
  resultsCsv: 'Stáhnout jako tabulku (CSV)',
  resultsForgery: 'Žák, který umí programovat, může úkol zfalšovat. Používejte výsledky k procvičování, ne ke zkoušení.',
  resultsSheet: 'Tabulka třídy',
  resultsSheetHelp: 'Úkoly přicházejí samy na list „Homework“ vaší tabulky. Tady vidíte jen ty, které otevřete nebo vložíte.',
  resultsSheetCheck: 'Zkontrolovat tabulku',
  resultsSheetChecking: 'Spojování s tabulkou…',
  resultsSheetSlow: 'Tabulka odpovídá pomalu. Stále čekáme…',
  resultsSheetReady: 'Tabulka je na domácí úkoly připravená.',
  resultsSheetWrongCode:
    'Kód třídy není správný. Kód na listu „Settings“ a kód v této hře se musí shodovat. Pokud hru změníte, sdílejte nový odkaz.',
  resultsSheetNotSetUp:
    'Tabulka není nastavená. Spusťte „setup“ v jejím editoru Apps Script. Má-li list „Homework“ jiné sloupce, přejmenujte ho.',
  resultsSheetUnavailable:
    'Tabulka neodpověděla. Zkontrolujte připojení, zda adresa končí na /exec a zda má k webové aplikaci přístup kdokoli.',
  resultsSheetOld:
    'Pro domácí úkoly je třeba aktualizovat skript tabulky. Do té doby úkoly čekají v zařízeních žáků a odešlou se, až žáci hru znovu otevřou.',
  resultsSheetStepCode: 'V tabulce zvolte Rozšíření > Apps Script. Nahraďte kód novým skriptem a uložte ho.',
  resultsSheetStepDeploy:
    'Zvolte Implementovat (Deploy) > Spravovat implementace, upravte tu svou, vyberte Nová verze a stiskněte Implementovat.',
  resultsSheetScript: 'Získat nový skript',
};
