import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { launch } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newGame, poker, readRecord, voodoo, withoutSeizing } from './records.js';
import { servePage } from './server.js';

/** Puppeteer turns off updates, telemetry and more. These turn off what is left of Firefox's own traffic. */
const QUIET = {
  'network.dns.disabled': true,
  'network.dns.disablePrefetch': true,
  'network.prefetch-next': false,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

/** Starts the Firefox that `FIREFOX` names, or the one on the path. */
function launchFirefox() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = ['firefox-esr', 'firefox'].flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.FIREFOX ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Install firefox-esr, or set FIREFOX to its path');
  return launch({ browser: 'firefox', executablePath, extraPrefsFirefox: QUIET, timeout: 100_000 });
}

let browser = null;
let server = null;

beforeAll(async () => {
  [server, browser] = await Promise.all([servePage(), launchFirefox()]);
});

afterAll(() => Promise.all([browser?.close(), server?.close()]));

test.each([newGame(voodoo, { rounds: 2 }), newGame(poker, { ruleOrder: withoutSeizing })])(
  '$game plays to its end in Firefox, by mouse and keyboard in turn',
  async (record) => {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 1000 });
    await page.goto(`${server.url}empty`);
    await page.evaluate((record) => {
      localStorage.setItem('game', record.game);
      localStorage.setItem(record.game, JSON.stringify(record));
    }, record);
    await page.goto(`${server.url}?pace=0`);

    async function settled() {
      await page.waitForFunction(() => document.querySelector('.banner.mine'), {
        polling: 'mutation',
        timeout: 60_000,
      });
      return readRecord(JSON.parse(await page.evaluate((key) => localStorage.getItem(key), record.game)))
        .view;
    }

    let view = await settled();
    for (let press = 0; !view.outcome; press++, view = await settled()) {
      if (press % 2) await page.click('main .legal');
      else for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
    }
    const totals = await page.$$eval('.total', (cells) =>
      cells.map((cell) => Number.parseInt(cell.textContent, 10)),
    );
    expect([totals, errors]).toEqual([view.outcome.scores, []]);
    await page.close();
  },
);
