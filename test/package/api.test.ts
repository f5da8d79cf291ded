/** A difference from a report in api/ is a change of the public API. Accept an addition with `-u`; never a break. */
import { mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, test } from 'vitest';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.values(exports).flatMap((entry) => entry.import?.types ?? []);

test.each(entries)('%s is as reported', async (types) => {
  const name = /([\w-]+)\.d\.ts$/.exec(types)[1];
  const folder = resolve('.tmp/api');
  mkdirSync(folder, { recursive: true });
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: resolve(types),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: [types],
          compilerOptions: {
            target: 'ES2022',
            module: 'NodeNext',
            strict: true,
            types: [],
            skipLibCheck: true,
          },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: folder,
        reportTempFolder: `${folder}/new`,
      },
    },
  });
  const messageCallback = (message) => Object.assign(message, { handled: true });
  expect(Extractor.invoke(config, { localBuild: true, messageCallback }).errorCount).toBe(0);
  await expect(readFileSync(`${folder}/${name}.api.md`, 'utf8')).toMatchFileSnapshot(`api/${name}.api.md`);
});
