import { toJsonSchema } from '@valibot/to-json-schema';
import { deckSchema } from '../src/rule-making-poker/deck/schema.js';

/** JSON Schema counts the length of a string in code points. */
function overrideAction({ valibotAction: { type, requirement }, jsonSchema }) {
  if (type === 'min_code_points') return { ...jsonSchema, minLength: requirement };
  if (type === 'max_code_points') return { ...jsonSchema, maxLength: requirement };
  return undefined;
}

/** The JSON Schema of a deck, which the build writes to dist/deck.schema.json. */
export function deckJsonSchema(): object {
  return {
    title: 'Rule Making Poker deck',
    ...toJsonSchema(deckSchema, { typeMode: 'output', overrideAction }),
  };
}
