import type { Messages } from '../message.js';

/** The teacher's side of a live race. A room is what pupils join with its code. */
export const host = {
  raceOpen: 'Open the room',
  raceTeams: 'Teams',
  raceTeam: 'Team {number}',
  raceTest: 'Test: word by word, with no marks until the end',
  raceDictated: 'This computer says each word to the class, so you set the pace.',
  raceLock: 'Lock the room',
  raceRemove: 'Remove {name}',
  raceAdmit: 'Let {name} back in',
  raceNext: 'Next word',
  raceSay: 'Say it again',
  raceNoVoice: 'No voice can say this word. Cover the projector, open this, and say it yourself.',
  raceEnd: 'End the race',
  raceAgain: 'New race',
  raceNeedsServer: 'A race needs a server. Run this command in a copy of this project, and enter the address that it prints.',
  raceServer: 'Address of the race server',
  raceOffline: 'The race server is not answering.',
  raceGone: 'This room has closed.',
  racePictureLeftOut:
    'A picture whose address spells its word is left out, because pupils could read it. Use your own image in its place.',
  raceNoClue: 'A word would have no clue. Give it a hint or another picture.',
  raceRefused: 'The server refused that. It may be full, or the list may be too large.',
} as const satisfies Messages;
