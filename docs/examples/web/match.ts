// A game against bots. Only its record is stored: the states, the log and undo all follow from that.
import { useEffect, useState } from 'preact/hooks';
import {
  createRandom,
  createRecord,
  type Fault,
  type Game,
  type GameTypes,
  RulesError,
  randomSeed,
  replay,
} from 'tablerules';
import type { Bot } from 'tablerules/bots';
import type { Language } from 'tablerules/text';

export const ME = 0;

const query = new URLSearchParams(location.search);
/** Milliseconds that a bot waits before it moves. */
const PACE = Number(query.get('pace') ?? 600);
const random = createRandom(query.get('seed') ?? randomSeed());

/** What a game's screen gets. */
export interface BoardProps<T extends GameTypes> {
  view: T['view'];
  language: Language;
  play(action: T['action']): void;
}

interface Match<T extends GameTypes> {
  options: T['options'];
  moves: { action: T['action']; state: T['state']; events: readonly T['event'][] }[];
}

function deal<T extends GameTypes>(players: number): Match<T> {
  return { options: { players, seed: query.get('seed') ?? randomSeed() }, moves: [] };
}

/** The stored game, a new one if there is none, or `null` if it is damaged. */
function resume<T extends GameTypes>(game: Game<T>): Match<T> | null {
  const stored = localStorage.getItem(game.id);
  if (stored === null) return deal(4);
  try {
    const record = JSON.parse(stored);
    const states = replay(game, record);
    const moves = record.actions.map((action: T['action'], ply: number) => ({
      action,
      ...game.step(states[ply], action),
    }));
    return { options: record.options, moves };
  } catch (error) {
    if (error instanceof RulesError || error instanceof SyntaxError) return null;
    throw error;
  }
}

export function useMatch<T extends GameTypes>(game: Game<T>, bot: Bot<T>) {
  const [match, setMatch] = useState(() => resume(game));
  const [fault, setFault] = useState<Fault | null>(null);
  const moves = match?.moves ?? [];
  const state = match && (moves.at(-1)?.state ?? game.setup(match.options));
  const myLast = moves.findLastIndex(({ action }) => action.player === ME);

  function change(next: Match<T>): void {
    const actions = next.moves.map(({ action }) => action);
    localStorage.setItem(game.id, JSON.stringify(createRecord(game, next.options, actions)));
    setMatch(next);
    setFault(null);
  }

  function play(action: T['action']): void {
    if (!match || !state) return;
    const result = game.step(state, action);
    if (result.ok) change({ ...match, moves: [...moves, { action, ...result }] });
    else setFault(result.error);
  }

  useEffect(() => {
    if (match) change(match);
  }, []);

  useEffect(() => {
    const seat = state && game.currentPlayer(state);
    if (!state || seat === null || seat === ME) return;
    const timer = setTimeout(() => play(bot(game.view(state, seat), random)), PACE);
    return () => clearTimeout(timer);
  }, [match]);

  return {
    view: state && game.view(state, ME),
    events: moves.flatMap(({ events }) => events),
    fault,
    play,
    restart: (players: number) => change(deal(players)),
    undo: match && myLast >= 0 ? () => change({ ...match, moves: moves.slice(0, myLast) }) : undefined,
  };
}
