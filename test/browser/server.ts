import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';

async function fetchFile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return [url.pathname, { type: response.headers.get('content-type'), body: await response.text() }];
}

/** The page's files by path, as `npm run web` serves them. */
async function fetchPage() {
  // It gets a process group, to be ended with its esbuild process, which can otherwise outlive it.
  const child = spawn(process.execPath, ['--import', 'tsx', 'docs/examples/web/serve.ts', '0'], {
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [address] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  if (child.exitCode !== null) throw new Error(`serve.ts exited with ${child.exitCode}`);
  try {
    const urls = ['/', '/style.css', '/main.js', '/worker.js'].map((path) => new URL(path, String(address)));
    return Object.fromEntries(await Promise.all(urls.map(fetchFile)));
  } finally {
    process.kill(-child.pid);
  }
}

/** Serves a copy of the page, since `npm run web` bundles again for every request. `/empty` is an empty page. */
export async function servePage() {
  const files = { ...(await fetchPage()), '/empty': { type: 'text/html', body: '' } };
  const server = createServer((request, response) => {
    const file = files[request.url.split('?')[0]];
    if (!file) response.writeHead(404).end();
    else
      response.writeHead(200, { 'content-type': file.type, 'cache-control': 'max-age=3600' }).end(file.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}
