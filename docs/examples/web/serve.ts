// Bundles the page and serves it on loopback: npm run web -- [port]
import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';

const builder = await context({
  absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
  entryPoints: ['main.tsx', 'style.css', 'worker.ts'],
  outdir: '.',
  bundle: true,
  write: false,
});
const { port } = await builder.serve({
  servedir: '.',
  host: '127.0.0.1',
  port: Number(process.argv[2] ?? 8000),
});
console.log(`http://127.0.0.1:${port}/`);
