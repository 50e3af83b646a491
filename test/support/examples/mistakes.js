// For each framework, edits to its WithElement file that the type check must reject: [right, wrong, part of the message].
const everywhere = [
  ['picture="flower"', 'picture="tulip"', 'tulip'],
  ['detail.state.status', 'detail.letter', "'letter' does not exist"],
  ['wordLength=', 'wordSize=', 'wordSize'],
];

export const FRAMEWORKS = {
  react: {
    extension: 'tsx',
    mistakes: [...everywhere, ['lives={5}', 'lives={[5]}', 'number[]'], ['lives={5}', 'game={undefined}', "'game'"]],
  },
  vue: {
    extension: 'vue',
    mistakes: [...everywhere, [':lives="5"', ':lives="[5]"', 'number[]'], ['@hangman-end', '@hangman-over', 'onHangmanOver']],
  },
  svelte: {
    extension: 'svelte',
    mistakes: [...everywhere, ['lives={5}', 'lives={[5]}', 'number[]'], ['onhangman-end', 'onhangman-over', 'onhangman-over']],
  },
};
