/** Played when the page names no list. */
export const STARTER_WORDS =
  'balloon,banana,bicycle,blanket,bridge,castle,compass,dolphin,dragon,elephant,feather,forest,garden,giraffe,guitar,' +
  'island,jungle,kitchen,lantern,library,monkey,mountain,orange,pancake,penguin,pirate,planet,puzzle,rainbow,rocket,' +
  'sandwich,squirrel,thunder,treasure,umbrella,volcano,whistle,window,wizard,zebra';
