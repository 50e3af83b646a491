const MAX_EMOJI_LENGTH = 32;

export function isEmoji(text: string): boolean {
  return text.length <= MAX_EMOJI_LENGTH && /\p{Extended_Pictographic}|\p{RI}|\u20e3/u.test(text) && !/[\p{L}/]/u.test(text);
}

/** Whether what she typed can be a word's picture. */
export const isPictureText = (text: string): boolean => isEmoji(text) || /^https:\/\/[^\s/]+\.\S+$/i.test(text);
