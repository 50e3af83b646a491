import type { results as english } from '../en/results.js';
import type { Translation } from '../message.js';

/** Portuguese (Brazilian). Model-written. */
export const results: Translation<typeof english> = {
  resultsTitle: 'Resultados da tarefa',
  resultsPaste: 'Cole as mensagens dos alunos',
  resultsPasteHelp: 'Cole um link ou uma conversa inteira. Só as entregas são guardadas.',
  resultsAdd: 'Adicionar entregas',
  resultsNew: { one: '{count} entrega nova.', other: '{count} entregas novas.' },
  resultsRepeated: { one: '{count} entrega já estava aqui.', other: '{count} entregas já estavam aqui.' },
  resultsElsewhere: {
    one: '{count} entrega é de outro jogo seu e fica guardada nele.',
    other: '{count} entregas são de outros jogos seus e ficam guardadas neles.',
  },
  resultsUnknownGame: {
    one: '{count} entrega é de um jogo que não está neste navegador. Abra o link dele no editor para vê-la.',
    other: '{count} entregas são de jogos que não estão neste navegador. Abra os links deles no editor para vê-las.',
  },
  resultsCutOff: {
    one: '{count} entrega está cortada. Peça o link inteiro de novo.',
    other: '{count} entregas estão cortadas. Peça os links inteiros de novo.',
  },
  resultsNoneFound: 'Este texto não tem entregas. Uma entrega é o link que o aluno recebe no fim da tarefa.',
  resultsNotKept: 'O navegador não conseguiu salvar. Tente de novo.',
  resultsEmpty: 'Ainda não há entregas',
  resultsStepSet: 'Passe este jogo como tarefa.',
  resultsStepShare: 'Dê o link do jogo aos alunos.',
  resultsStepPlay: 'Cada aluno joga e envia a você um link curto.',
  resultsStepPaste: 'Abra esses links ou cole as mensagens aqui.',
  resultsCount: { one: '{count} entrega', other: '{count} entregas' },
  resultsPupil: 'Aluno',
  resultsScore: 'Pontuação',
  resultsTime: 'Entregue em',
  resultsAttemptHeading: 'Tentativa',
  resultsOutOf: 'Palavras jogadas',
  resultsSolved: 'Acertou',
  resultsMissed: 'Errou',
  resultsNotPlayed: 'Não jogou',
  resultsMisses: { one: '{count} erro', other: '{count} erros' },
  resultsLegend: 'O número pequeno indica os erros.',
  resultsSameName: '{number} de {total} com este nome',
  resultsSameNameHelp:
    'Um nome repetido é uma segunda tentativa ou dois alunos com o mesmo nome. Ambos contam até você remover um.',
  resultsOldWords: 'As pontuações incluem palavras que você já removeu do jogo.',
  resultsRemove: 'Remover a entrega de {name}',
  resultsRemoved: 'A entrega de {name} foi removida.',
  resultsUndo: 'Desfazer',
  resultsMostMissed: 'Palavras mais erradas',
  resultsMissedBy: 'errada por {missed} de {total}',
  resultsNoneMissed: 'Ninguém errou nenhuma palavra.',
  resultsPractise: 'Criar um jogo com as palavras erradas',
  resultsPractiseTitle: '{title}: palavras para revisar',
  resultsPractiseUntitled: 'Palavras para revisar',
  resultsCsv: 'Baixar para planilha (CSV)',
  resultsForgery: 'Um aluno que saiba programar pode falsificar uma entrega. Use estes resultados para prática, não para provas.',
  resultsSheet: 'Planilha da turma',
  resultsSheetHelp: 'As entregas chegam sozinhas à aba “Homework” da planilha. Esta página só mostra as que você abrir ou colar.',
  resultsSheetCheck: 'Verificar minha planilha',
  resultsSheetChecking: 'Consultando a planilha…',
  resultsSheetSlow: 'A planilha está demorando. Ainda aguardando…',
  resultsSheetReady: 'Sua planilha está pronta para as tarefas.',
  resultsSheetWrongCode:
    'O código da turma está errado. O da aba “Settings” da planilha e o deste jogo devem ser iguais. Se mudar o jogo, compartilhe o novo link.',
  resultsSheetNotSetUp:
    'Sua planilha não está configurada. Execute “setup” no editor do Apps Script. Se a aba “Homework” tiver outras colunas, renomeie essa aba.',
  resultsSheetUnavailable:
    'A planilha não respondeu. Verifique a conexão, se o endereço termina em /exec e se qualquer pessoa tem acesso ao app da Web.',
  resultsSheetOld:
    'O script da planilha precisa ser atualizado para as tarefas. Até lá, as entregas ficam nos dispositivos dos alunos e são enviadas quando eles reabrirem o jogo.',
  resultsSheetStepCode: 'Na planilha, escolha Extensões > Apps Script. Substitua o código pelo novo script e salve.',
  resultsSheetStepDeploy: 'Escolha Implantar > Gerenciar implantações, edite a sua, escolha Nova versão e clique em Implantar.',
  resultsSheetScript: 'Obter o novo script',
};
