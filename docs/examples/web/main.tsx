// Where the page starts: the choice of game and language.
import { type JSX, render } from 'preact';
import { GamePage } from './game-page.js';
import { GAME_IDS, poker, voodoo } from './games.js';
import { PokerBoard } from './poker/board.js';
import { useChoice } from './storage.js';
import { VoodooBoard } from './voodoo/board.js';
import { WORDS, WordsContext } from './words/index.js';

function App(): JSX.Element {
  const [id, setId] = useChoice('game', GAME_IDS, 'voodoo-prince');
  const preferred = navigator.language.startsWith('ko') ? 'ko' : 'en';
  const [language, setLanguage] = useChoice('language', ['en', 'ko'], preferred);
  const words = WORDS[language];
  document.documentElement.lang = language;
  document.title = `${words.games[id]} · tablerules`;
  return (
    <WordsContext.Provider value={words}>
      <header class="row">
        <h1>{words.games[id]}</h1>
        <select aria-label={words.game} value={id} onChange={(event) => setId(event.currentTarget.value)}>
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
      {id === voodoo.id ? (
        <GamePage key={id} kind={voodoo} Board={VoodooBoard} />
      ) : (
        <GamePage key={id} kind={poker} Board={PokerBoard} />
      )}
    </WordsContext.Provider>
  );
}

render(<App />, document.body);
