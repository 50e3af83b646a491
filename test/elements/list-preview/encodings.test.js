import { expect } from '@open-wc/testing';
import { offerEncodings } from '../../../src/elements/list-preview/encodings.ts';

const bytes = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));

describe('the encodings on offer', () => {
  for (const [word, hex] of Object.entries({
    niño: '6e69f16f',
    żółw: 'bff3b377',
    кот: 'eaeef2',
    γάτα: 'e3dcf4e1',
    kuş: '6b75fe',
    כלב: 'ebece1',
    قط: 'ded8',
    café: '6361668e',
    ねこ: '82cb82b1',
    고양이: 'b0edbee7c0cc',
    แมว: 'e1c1c7',
  })) {
    it(`include the one that gives ${word}`, () => {
      expect(offerEncodings(bytes(hex)).map(({ sample }) => sample)).to.include(word);
    });
  }

  it('leave out those that put another script into Latin words', () => {
    expect(offerEncodings(bytes('6e69f16f')).map(({ sample }) => sample)).to.eql(['niño', 'nińo', 'niÒo']);
  });
});
