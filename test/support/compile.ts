import { relative, resolve } from 'node:path';
import ts from 'typescript';

/** The errors of a TypeScript project, one a line. `files` replaces its own, and `edit` changes what is read. */
export function compile(project, { files, edit = (_path, text) => text } = {}) {
  const config = ts.getParsedCommandLineOfConfigFile(resolve(project), {}, ts.sys);
  const host = ts.createCompilerHost(config.options);
  host.readFile = (path) => edit(path, ts.sys.readFile(path));
  const program = ts.createProgram(files ?? config.fileNames, config.options, host);
  return ts
    .getPreEmitDiagnostics(program)
    .map(
      ({ file, messageText }) =>
        `${file && relative('.', file.fileName)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
}
