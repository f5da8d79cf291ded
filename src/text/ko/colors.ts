import type { Color } from '../../voodoo-prince/cards.js';

/** Each ends in 색, so the same particles fit them all. */
export const COLORS: Readonly<Record<Color, string>> = {
  red: '빨간색',
  yellow: '노란색',
  green: '초록색',
  blue: '파란색',
  purple: '보라색',
};
