import { type ComponentType, render } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Game, type GameTypes, ruleMakingPoker, voodooPrince } from 'tablerules';
import { type Bot, ismctsBot, pokerHeuristicBot } from 'tablerules/bots';
import { type AnyEvent, describeError, describeEvent, type Language } from 'tablerules/text';
import { LABELS } from './labels.js';
import { type BoardProps, ME, useMatch } from './match.js';
import { PokerBoard } from './poker.js';
import { VoodooBoard } from './voodoo.js';

function Table<T extends GameTypes & { event: AnyEvent }>(props: {
  game: Game<T>;
  bot: Bot<T>;
  Board: ComponentType<BoardProps<T>>;
  counts: number[];
  language: Language;
}) {
  const { Board, language } = props;
  const t = LABELS[language];
  const { view, events, fault, play, restart, undo } = useMatch(props.game, props.bot);
  const [players, setPlayers] = useState(view?.players ?? 4);
  const log = events.map((event) => describeEvent(event, language, { names: t.names }));
  const status = view?.outcome ? log.at(-1) : view?.currentPlayer === ME ? t.yourMove : t.waiting;

  // A played card takes the focus with it, so the keyboard goes on from the first legal move.
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    main.current?.querySelector<HTMLElement>('.legal')?.focus({ preventScroll: true });
  }, [view?.ply]);

  return (
    <>
      <nav>
        <label>
          {t.players}
          <select value={players} onChange={(event) => setPlayers(Number(event.currentTarget.value))}>
            {props.counts.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
        <button type="button" onClick={() => restart(players)}>
          {t.newGame}
        </button>
        <button type="button" onClick={undo} disabled={!undo}>
          {t.undo}
        </button>
      </nav>
      <div class="notice">
        <p role="status">{view ? status : t.damaged}</p>
        <p role="alert">{fault && describeError(fault, language, { names: t.names })}</p>
      </div>
      <main ref={main}>{view && <Board view={view} language={language} play={play} />}</main>
      <aside>
        <h2>{t.log}</h2>
        <ol reversed aria-live="polite">
          {log.map((line, index) => <li key={index}>{line}</li>).reverse()}
        </ol>
      </aside>
    </>
  );
}

function useChoice<Value extends string>(key: string, values: Value[]): [Value, (value: string) => void] {
  const [chosen, choose] = useState(localStorage.getItem(key));
  const remember = (value: string): void => {
    localStorage.setItem(key, value);
    choose(value);
  };
  return [values.find((value) => value === chosen) ?? values[0], remember];
}

const voodoo = { game: voodooPrince, bot: ismctsBot(voodooPrince, { iterations: 300 }), Board: VoodooBoard };
const poker = { game: ruleMakingPoker, bot: pokerHeuristicBot(ruleMakingPoker), Board: PokerBoard };

function App() {
  const [game, setGame] = useChoice('game', ['voodoo-prince', 'rule-making-poker']);
  const [language, setLanguage] = useChoice('language', ['en', 'ko']);
  const t = LABELS[language];
  document.documentElement.lang = language;
  return (
    <>
      <header>
        <h1>{t[game]}</h1>
        <select aria-label={t.game} value={game} onChange={(event) => setGame(event.currentTarget.value)}>
          <option value="voodoo-prince">{t['voodoo-prince']}</option>
          <option value="rule-making-poker">{t['rule-making-poker']}</option>
        </select>
        <select
          aria-label={t.language}
          value={language}
          onChange={(event) => setLanguage(event.currentTarget.value)}
        >
          <option value="en">English</option>
          <option value="ko">한국어</option>
        </select>
      </header>
      {game === 'voodoo-prince' ? (
        <Table key={game} {...voodoo} counts={[2, 3, 4, 5]} language={language} />
      ) : (
        <Table key={game} {...poker} counts={[2, 3, 4, 5, 6]} language={language} />
      )}
    </>
  );
}

render(<App />, document.body);
