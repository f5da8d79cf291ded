import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const FEATURES_OFF = [
  // Each window would load the address bar's menus, which costs more than most tests do.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's, so it repeats those that would use the network or hold back a frame.
  'AimEnabled',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** Starts the Chromium that `CHROMIUM` names, or the one on the path. It contacts nothing by itself. */
export function launchChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to its path');
  const off = [
    'gpu',
    'quic',
    'sync',
    'background-networking',
    'component-update',
    `features=${FEATURES_OFF}`,
  ];
  return chromium.launch({ executablePath, args: off.map((feature) => `--disable-${feature}`) });
}
