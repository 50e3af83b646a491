import { expect, fixture } from '@open-wc/testing';
import '../../../src/elements/arcade/index.ts';
import { activate, wordInPlay } from '../../support/arcade.js';
import { click, one, press, type } from '../../support/page.js';

describe('a wrong word that passes the turn', () => {
  beforeEach(() => localStorage.clear());

  for (const markup of ['<hangman-teams words="owl" teams="Red, Blue">', '<hangman-duel words="owl" players="Ada, Bo">']) {
    it(`makes the next letter a guess in ${markup}`, async () => {
      const tag = await fixture(markup);
      await activate(tag, 'Start');
      await wordInPlay(tag);
      await click(one(tag, '[part=solve] input'));
      // A word that does not fit is no move, and can be typed again.
      await type('ox');
      await press('Enter');
      await type('elk');
      await press('Enter');
      await type('o');
      expect(one(tag, 'hangman-game').state.guesses.map(({ text }) => text)).to.eql(['elk', 'o']);
    });
  }
});
