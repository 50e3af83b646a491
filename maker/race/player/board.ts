// The game's tag, for a player whose rounds are on the server.
import type { GameState, Playable, SessionState } from 'hangman-elements';
import type { Look, Player } from 'hangman-elements-server/client';
import { html, type TemplateResult } from 'lit';
import { language } from '../../text.js';
import { t } from './text.js';

const sessions = new WeakMap<Player, Playable>();

/** The tag holds back a word to spell that has no clue, so one that the projector says is given a hint that says so. */
function needsListeningHint({ dictated, hints }: Look, round?: GameState): boolean {
  return !!dictated && round?.status === 'playing' && !round.audio && (!round.hint || hints === 'none');
}

function stateOf({ look, state }: Player): SessionState {
  const round = state.round && needsListeningHint(look, state.round) ? { ...state.round, hint: t('racerListen') } : state.round;
  return { ...state, round, finished: state.finished || state.race.phase === 'ended' };
}

function sessionOf(player: Player): Playable {
  const session = sessions.get(player) ?? {
    get state(): SessionState {
      return stateOf(player);
    },
    subscribe: (listener: (state: SessionState) => void): (() => void) => player.subscribe(() => listener(stateOf(player))),
    guess: player.guess.bind(player),
    solve: player.solve.bind(player),
    next: player.next.bind(player),
    checkTime: player.checkTime?.bind(player),
  };
  sessions.set(player, session);
  return session;
}

export function board(player: Player): TemplateResult {
  const { look, state } = player;
  const playsRecording = !!state.round?.audio && (!!look.dictated || state.round.activity === 'spell');
  return html`<hangman-game
    class=${stateOf(player).finished ? 'finished' : ''}
    lang=${language()}
    key-scope="page"
    .session=${sessionOf(player)}
    .picture=${look.picture}
    .hints=${needsListeningHint(look, state.round) ? 'shown' : look.hints}
    .speak=${playsRecording ? 'start' : undefined}
    .sounds=${look.sounds && !state.race.test}
  ></hangman-game>`;
}
