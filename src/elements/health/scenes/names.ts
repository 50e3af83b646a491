export const PICTURES = ['gallows', 'flower', 'none'] as const;
