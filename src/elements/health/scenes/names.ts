/** The one list of the values of `picture`. The compiler makes the table of scenes match it. */
export const PICTURES = ['gallows', 'flower', 'snowman', 'balloons', 'rocket', 'none'] as const;

export type Picture = (typeof PICTURES)[number];
