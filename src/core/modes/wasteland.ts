/** The built-in campaign. Its story is model-written. */
export const WASTELAND = {
  title: 'The Rain Engine',
  language: 'en',
  perks: { intelligent: { letters: -1 }, lucky: { guesses: 5 }, charismatic: { reveals: 1 } },
  levels: [
    {
      letters: 4,
      guesses: 12,
      scene:
        'It has not rained on Tinroof for nineteen years, and this morning the well coughed up sand.\n\n' +
        '“There is an engine beyond the salt that used to make clouds,” says the well-keeper. “The old people locked ' +
        'everything with words, {name}, and you are the last of us who can spell.”\n\n' +
        'The first lock is on the town gate. Its battery is weak: every guess drains it, right or wrong.',
    },
    {
      letters: 5,
      guesses: 14,
      scene:
        'For two days you cross a sea with no water in it. Ships lie on their sides like sleeping cattle.\n\n' +
        'Under one of them sits a delivery robot, up to its elbows in salt. “Parcel for {name},” it creaks. ' +
        '“Only forty years late. I can also offer a lift, if you know my starting word. I have forgotten it.”\n\n' +
        'Behind you, the horizon is turning brown.',
    },
    {
      letters: 6,
      guesses: 16,
      scene:
        'The robot outruns the dust storm as far as the canyon, where the only bridge stands folded against the sky.\n\n' +
        'You open your parcel while the wind rises. It is an umbrella. You have never seen one before.\n\n' +
        '“Keep it, {name},” says the robot. “I am an optimist.” In the toll booth, a cracked screen wakes and asks for a word.',
    },
    {
      letters: 7,
      guesses: 18,
      scene:
        'Nine hundred steps up, inside a tower full of nests, you find the Rain Engine. Somebody has left a note on the lever.\n\n' +
        '“We turned it off because we could not agree whose fields came first. If you have come this far for other people, ' +
        'it is yours.”\n\nFar below, Tinroof is a speck of light. One more word, {name}.',
    },
  ],
  endings: {
    won:
      'The tower hums. The birds leave all at once. For an hour nothing happens, and then something cold taps you on the nose.\n\n' +
      'It rains on the salt and the ships, and on every field alike. In Tinroof they put out each pot they own.\n\n' +
      'You walk home, {name}, with the umbrella shut.',
    lost:
      'The screen flickers and goes dark, and the dust blows over your footprints.\n\n' +
      'They find you by the road, {name}, and give you the last of the tea. “Batteries charge in the sun,” says the well-keeper, ' +
      '“and sun is the one thing we have. Try again tomorrow.”',
  },
} as const;
