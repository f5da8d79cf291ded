import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Starts the Chromium that `CHROMIUM` names, or the one on the path. It contacts nothing by itself. */
export function launchChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to its path');
  const off = ['gpu', 'quic', 'sync', 'background-networking', 'component-update'];
  return chromium.launch({ executablePath, args: off.map((feature) => `--disable-${feature}`) });
}
