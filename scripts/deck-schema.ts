import { toJsonSchema } from '@valibot/to-json-schema';
import { deckSchema } from '../src/rule-making-poker/deck/schema.js';

/** The JSON Schema of a deck, which the build writes to dist/deck.schema.json. */
export function deckJsonSchema(): object {
  return { title: 'Rule Making Poker deck', ...toJsonSchema(deckSchema, { typeMode: 'output' }) };
}
