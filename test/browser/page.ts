/** Opens the example page in Chromium. A test file that imports this gets a server and a browser of its own. */
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { WORDS } from '../../docs/examples/web/words/index.js';
import { launchChromium } from '../support/chromium.js';
import { readRecord } from './records.js';
import { servePage } from './server.js';

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

let browser = null;
let server = null;
/** A browser window is slow to open, so tests share one unless they change it. */
let sharedPage = null;

beforeAll(async () => {
  [server, browser] = await Promise.all([servePage(), launchChromium()]);
});

afterAll(() => Promise.all([browser?.close(), server?.close()]));

/** Counts the workers' answers, so that a test can wait for one that the page holds back. */
function countAnswers() {
  window.answers = 0;
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener('message', () => window.answers++);
    }
  };
}

async function newWindow(hasTouch = false) {
  const context = await browser.newContext({ viewport: DESKTOP, hasTouch });
  context.setDefaultTimeout(60_000);
  await context.addInitScript(countAnswers);
  return context.newPage();
}

function fillStorage(items) {
  localStorage.clear();
  for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
}

/**
 * Opens the page. `record` is the saved game, `deck` a loaded deck, and `stored` is anything else in `localStorage`. With `before`, the test
 * has a window of its own, whose context that function may change before the page loads.
 */
export async function open({
  record = undefined,
  id = record?.game ?? 'voodoo-prince',
  deck = undefined,
  language = 'en',
  stored = {},
  query = 'pace=0',
  viewport = DESKTOP,
  before = undefined,
  hasTouch = false,
} = {}) {
  const isShared = !before && !hasTouch;
  if (isShared) sharedPage ??= await newWindow();
  const first = isShared ? sharedPage : await newWindow(hasTouch);
  const context = first.context();
  const errors = [];
  const onError = (error) => errors.push(error.error());
  context.on('weberror', onError);
  onTestFinished(async () => {
    context.off('weberror', onError);
    if (!isShared) await context.close();
    else await Promise.all(context.pages().map((page) => page !== first && page.close()));
    expect(errors).toEqual([]);
  });
  await first.goto(`${server.url}empty`);
  await first.evaluate(fillStorage, {
    game: id,
    language,
    ...(deck && { decks: JSON.stringify(deck) }),
    ...(record && { [id]: JSON.stringify(record) }),
    ...stored,
  });
  await before?.(context);

  async function load(page) {
    const visit = (parameters) => page.goto(`${server.url}?${parameters}`);
    const openTab = async () => load(await context.newPage());
    await page.setViewportSize(viewport);
    await visit(query);
    return { ...controlsOf(page, id, deck), words: WORDS[language], visit, openTab };
  }
  return load(first);
}

/** Names hold a space at which no line breaks. */
export const plain = (text) => text.replaceAll('\u00a0', ' ');

function controlsOf(page, id, deck) {
  const stored = (key = id) => page.evaluate((key) => localStorage.getItem(key), key);
  /** The game as the page has stored it. */
  const saved = async (key = id) => readRecord(JSON.parse(await stored(key)), deck);
  /** Waits until the person is to decide, or the game is over. */
  const ready = () => page.waitForFunction(() => document.querySelector('.banner.mine') !== null);
  return {
    page,
    stored,
    saved,
    ready,
    settled: (key = id) => ready().then(() => saved(key)),
    button: (name) => page.getByRole('button', { name, exact: typeof name === 'string' }),
    text: async (selector) => plain(await page.locator(selector).innerText()),
    legal: page.locator('main .legal'),
  };
}

/** For `before`: time stands still, until a test moves it with `page.clock.runFor`. */
export async function stopClock(context) {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(3_600_000);
}

/** Waits until the workers have given this many answers, whether or not the page has used them. */
export function answered(page, count) {
  return expect.poll(() => page.evaluate(() => window.answers), { timeout: 60_000 }).toBe(count);
}
