// Where the page starts: the choice of game and language.
import { type JSX, render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Deck } from 'tablerules/rule-making-poker';
import { GamePage } from './game-page.js';
import { GAME_IDS, marshmallow, poker, voodoo } from './games.js';
import { migrate } from './migrate.js';
import { ignoreRepeatedPresses } from './one-press.js';
import { pokerLook } from './poker/board.js';
import { Sheets } from './print/sheets.js';
import { read, useChoice, write } from './storage.js';
import { voodooLook } from './voodoo/board.js';
import { WORDS, WordsContext } from './words/index.js';

function App(): JSX.Element {
  // Each tab keeps its own game. The one chosen last is the one that the next visit opens.
  const [chosen, setChosen] = useState(() => read('game'));
  const id = GAME_IDS.find((id) => id === chosen) ?? voodoo.id;
  const preferred = navigator.language.startsWith('ko') ? 'ko' : 'en';
  const [language, setLanguage] = useChoice('language', ['en', 'ko'], preferred);
  const [toPrint, setToPrint] = useState<Deck | null>(null);
  const words = WORDS[language];

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = `${words.games[id]} · tablerules`;
  }, [id, language]);

  function chooseGame(id: string): void {
    write('game', id);
    setChosen(id);
    setToPrint(null);
  }

  function page(): JSX.Element {
    if (toPrint) return <Sheets deck={toPrint} onClose={() => setToPrint(null)} />;
    const shared = { onGame: chooseGame, onPrint: setToPrint };
    if (id === poker.id) return <GamePage key={id} kind={poker} look={pokerLook} {...shared} />;
    return <GamePage key={id} kind={id === voodoo.id ? voodoo : marshmallow} look={voodooLook} {...shared} />;
  }

  return (
    <WordsContext.Provider value={words}>
      <header class="row">
        <h1>{words.games[id]}</h1>
        <select
          aria-label={words.game}
          value={id}
          onChange={(event) => chooseGame(event.currentTarget.value)}
        >
          {GAME_IDS.map((value) => (
            <option key={value} value={value}>
              {words.games[value]}
            </option>
          ))}
        </select>
        <select
          aria-label={words.languageMenu}
          value={language}
          onChange={(event) => setLanguage(event.currentTarget.value)}
        >
          <option value="en" lang="en">
            English
          </option>
          <option value="ko" lang="ko">
            한국어
          </option>
        </select>
      </header>
      {page()}
    </WordsContext.Provider>
  );
}

migrate();
ignoreRepeatedPresses();
render(<App />, document.body);
