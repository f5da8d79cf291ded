export { formatCard, formatField } from './notation/format.js';
export { parseCard } from './notation/parse-card.js';
export { parseField } from './notation/parse-field.js';
