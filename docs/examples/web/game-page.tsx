// One game's page: its save, the buttons that change the match, and the table.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type EitherTypes, formatRecord, type GameRecord, RulesError, takeBack } from 'tablerules';
import type { Deck } from 'tablerules/rule-making-poker';
import { isSameDeck, useDecks } from './decks.js';
import { DeckDialog } from './dialogs/deck.js';
import { Faults } from './dialogs/faults.js';
import { GameText } from './dialogs/game-text.js';
import { HowToPlay } from './dialogs/how-to-play.js';
import { NewGame } from './dialogs/new-game.js';
import { type GameId, type Kind, LEVELS, ME, variantsOf } from './games.js';
import type { Look } from './look.js';
import { deal, openMatch } from './match.js';
import { hasUnsaved, useChoice } from './storage.js';
import { Table } from './table.js';
import { isInProgress, keyOf, useSave, writeSave } from './use-save.js';
import { DeckContext, useWords } from './words/index.js';

const USUAL_PLAYERS = 4;

type DialogName = 'howToPlay' | 'newGame' | 'gameText' | 'decks';

export function GamePage<T extends EitherTypes>(props: {
  kind: Kind<T>;
  look: Look<T>;
  onGame(id: GameId): void;
  onPrint(deck: Deck): void;
}): JSX.Element {
  const { kind, look } = props;
  const words = useWords();
  const [level, setLevel] = useChoice('opponents', LEVELS, 1);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [decks, addDeck] = useDecks();
  const [deckToPlay, setDeckToPlay] = useState<Deck | undefined>(undefined);
  const save = useSave(kind.id, () => JSON.stringify(deal(kind.create(kind.houseRules), USUAL_PLAYERS)));
  const opened = useMemo(() => openMatch(kind, save.text, decks), [save.text, decks]);
  const match = opened instanceof RulesError ? null : opened;
  const earlier = useMemo(() => match && takeBack(match.game, match.record, ME), [match]);
  const variants = match ? variantsOf(kind, match.game) : [];

  // The picks of a move that is not complete belong to one position, and are forgotten with it.
  const [picks, setPicks] = useState({ match, picked: [] as string[] });
  const picked = picks.match === match ? picks.picked : [];
  const pick = (picked: string[]): void => setPicks({ match, picked });

  function undo(): void {
    if (picked.length > 0) pick(picked.slice(0, -1));
    else if (earlier) save.replace(JSON.stringify(earlier.record), [...save.undone, save.text]);
  }

  function redo(): void {
    const next = save.undone.at(-1);
    if (next && !(openMatch(kind, next, decks) instanceof RulesError))
      save.replace(next, save.undone.slice(0, -1));
  }

  /** Only the person's own choice ends what Redo could bring back. A bot's move does not. */
  function goOn(record: GameRecord, isByPerson: boolean): void {
    save.replace(JSON.stringify(record), isByPerson ? [] : save.undone);
  }

  function opener(name: DialogName): JSX.Element {
    function open(): void {
      setDeckToPlay(decks.find((deck) => isSameDeck(deck, match?.deck)));
      setDialog(name);
    }
    return (
      <button type="button" onClick={open}>
        {words[name]}
      </button>
    );
  }

  function playWith(deck: Deck): void {
    setDeckToPlay(deck);
    setDialog('newGame');
  }

  function openPasted(id: GameId, record: GameRecord): void {
    if (id === kind.id) goOn(record, true);
    else writeSave(keyOf(id), JSON.stringify(record), []);
    props.onGame(id);
  }

  const close = (): void => setDialog(null);
  return (
    <DeckContext.Provider value={match?.deck}>
      <nav class="row" aria-label={words.thisGame}>
        {match && opener('howToPlay')}
        {opener('newGame')}
        <button type="button" aria-disabled={!earlier && picked.length === 0} onClick={undo}>
          {words.undo}
        </button>
        <button type="button" aria-disabled={save.undone.length === 0} onClick={redo}>
          {words.redo}
        </button>
        {opener('gameText')}
        {kind.hasDecks && opener('decks')}
        <label class="row">
          <span>{words.opponents}</span>
          <select value={level} onChange={(event) => setLevel(event.currentTarget.value)}>
            {LEVELS.map((level) => (
              <option key={level} value={level}>
                {level} · {words.levels[level - 1]}
              </option>
            ))}
          </select>
        </label>
        {variants.map((name) => (
          <span key={name} class="tag">
            {words.variants[name].title}
          </span>
        ))}
      </nav>
      <section aria-label={words.saving} aria-live="polite">
        {hasUnsaved() && <p class="note">{words.cannotSave}</p>}
        {match && save.isFromOtherTab && (
          <p class="note row">
            {words.otherTab}
            <button type="button" onClick={() => goOn(match.record, false)}>
              {words.playHere}
            </button>
          </p>
        )}
      </section>
      {opened instanceof RulesError ? (
        <main>
          <Faults title={words.damaged} error={opened} />
        </main>
      ) : (
        <Table<T>
          match={opened}
          look={look}
          level={level}
          // Only one tab plays for the bots: the one that saved last.
          isPaused={save.isFromOtherTab || dialog !== null}
          picked={picked}
          pick={pick}
          onChange={goOn}
        />
      )}
      {dialog === 'howToPlay' && match && (
        <HowToPlay topics={look.help(match.view, words)} variants={variants} onClose={close} />
      )}
      {dialog === 'newGame' && (
        <NewGame
          kind={kind}
          players={match?.view.players ?? USUAL_PLAYERS}
          decks={decks}
          deck={deckToPlay}
          erasesGame={isInProgress(kind.id, decks)}
          onStart={(record) => goOn(record, true)}
          onClose={close}
        />
      )}
      {dialog === 'gameText' && (
        <GameText
          text={match && formatRecord(match.game, match.record)}
          decks={decks}
          isInProgress={(id) => isInProgress(id, decks)}
          onOpen={openPasted}
          onClose={close}
        />
      )}
      {dialog === 'decks' && (
        <DeckDialog
          decks={decks}
          onLoad={addDeck}
          onPlay={playWith}
          onPrint={props.onPrint}
          onClose={close}
        />
      )}
    </DeckContext.Provider>
  );
}
