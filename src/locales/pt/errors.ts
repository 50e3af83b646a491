import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'Erro ao carregar {subject}. Verifique o nome e a pasta.',
  errorNetwork: 'Erro ao acessar {subject}. Verifique a conexão e as permissões do site (CORS).',
  errorFilePage: 'Uma página aberta como arquivo não pode carregar listas. Use words="…" ou um servidor web.',
  errorSource: 'Erro na fonte de palavras: {subject}',
  errorSheet: 'Erro ao abrir a planilha. Compartilhe com “Qualquer pessoa com o link”.',
  errorUnreadable: 'O arquivo ({subject}) não pode ser lido como lista. Salve como texto ou CSV.',
  errorEmpty: 'A lista não tem palavras. Escreva uma por linha.',
  errorEncoding: 'Palavras ilegíveis são ignoradas. Salve a lista como UTF-8 ou use encoding="…".',
  errorTooLarge: 'A lista passa de {subject}. Use uma menor.',
  errorNoMatch: 'Nenhuma palavra atende a {subject}. Mude isso ou a lista.',
  errorOption: '{subject} não é permitido. Corrija ou remova.',
  errorWord: '“{subject}” não tem letras para adivinhar. Mude a palavra ou use alphabet="…".',
  errorHan: 'Os caracteres chineses de “{subject}” não podem ser adivinhados. Escreva a leitura.',
  errorPicture: 'É uma imagem. Digite ou cole as palavras.',
  errorLocked: 'O arquivo tem senha. Remova-a ou cole as palavras.',
  errorCopyWords: 'Abra o arquivo ({subject}), copie e cole as palavras.',
  errorTooDeep: 'O arquivo tem níveis aninhados demais. Use uma lista simples.',
  errorNoClue: 'Esta palavra não tem dica nem imagem, por isso a rodada não pode começar.',
  errorDamaged: 'O arquivo está danificado. Salve de novo ou cole as palavras.',
};
