import type { GameRecord, Seat } from '../types.js';
import type { DataFault, DataFaultCode } from './data.js';
import type { RuleMakingPokerFault } from './rule-making-poker.js';
import type { VoodooPrinceFault } from './voodoo-prince.js';

/**
 * Why something was refused, as plain JSON: a stable `code`, typed details, and an English `message` whose
 * wording may change. Later releases may add codes and reasons.
 */
export type Fault = {
  readonly message: string;
  /** Only in the `cause` for which a real table's log is refused: the path of the earlier entry that it contradicts. */
  readonly earlier?: string;
} & (
  | { [Code in DataFaultCode]: DataFault<Code> }[Exclude<DataFaultCode, 'invalid-record'>]
  | (DataFault<'invalid-record'> & {
      /** The index of the action that was refused. */
      readonly index?: number;
      /** Why the options or that action were refused. */
      readonly cause?: Fault;
    })
  | { readonly code: 'unsupported-format'; readonly format: number }
  | { readonly code: 'no-secure-random' }
  | { readonly code: 'game-over' }
  | { readonly code: 'not-your-turn'; readonly player: Seat; readonly currentPlayer: Seat }
  | { readonly code: 'wrong-phase'; readonly phase: string; readonly action: string }
  | { readonly code: 'already-forfeited'; readonly player: Seat }
  | VoodooPrinceFault
  | RuleMakingPokerFault
  | {
      readonly code: 'bot-failed';
      readonly player: Seat;
      /** The game up to the decision that failed. */
      readonly record: GameRecord;
      /** The seed of the bots' generators, to run the same match again. */
      readonly botSeed: string;
      /** The `moveTimeMs` that the bot went over. Absent if it failed in another way. */
      readonly timeLimitMs?: number;
      /** Why the bot's action was refused. Absent if the bot threw or was late. */
      readonly cause?: Fault;
    }
);

/** Every code that a `Fault` can have. */
export type FaultCode = Fault['code'];
