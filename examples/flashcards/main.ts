import { autosave, Session, type Mode, type SessionResult, type Word } from 'hangman-elements';
import 'hangman-elements/lazy';

const cards: Word[] = [
  { id: 'c1', text: 'bank', hint: 'The edge of a river' },
  { id: 'c2', text: 'bank', hint: 'It keeps your money' },
  { id: 'c3', text: 'seal', hint: 'It swims and barks' },
];

/** The cards still to learn, with the one that was seen longest ago first. */
function toLearn(results: readonly SessionResult[]): Word[] {
  const lastSeen = ({ id }: Word): number => results.map((result) => result.id).lastIndexOf(id);
  return cards.filter((card) => !results[lastSeen(card)]?.won).sort((one, other) => lastSeen(one) - lastSeen(other));
}

const untilKnown: Mode = {
  name: 'until-known',
  deal: (results, source) => toLearn(results)[0] ?? source.next(),
  isOver: (results) => toLearn(results).length === 0,
};

const session = new Session(cards, { mode: untilKnown, lives: 3 });
autosave(session, { store: () => localStorage, key: 'flashcards', events: window });

const view = Object.assign(document.createElement('hangman-game'), { session, hints: 'shown' });
const status = document.createElement('output');
session.subscribe(({ results }) => (status.value = `Cards to learn: ${toLearn(results).length}`));
document.body.append(view, status);
