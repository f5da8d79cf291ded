import { relative, resolve } from 'node:path';
import ts from 'typescript';

/**
 * The errors of a TypeScript project, one a line.
 * `files` replaces its own, `edit` changes what is read, and `only` picks the files to check.
 */
export function compile(project, { files, only = /./, edit = (_path, text) => text } = {}) {
  const config = ts.getParsedCommandLineOfConfigFile(resolve(project), {}, ts.sys);
  const host = ts.createCompilerHost(config.options);
  host.readFile = (path) => edit(path, ts.sys.readFile(path));
  const program = ts.createProgram(files ?? config.fileNames, config.options, host);
  // The standard library and the packages' declarations are not ours to check.
  const checked = program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile && only.test(file.fileName));
  return [
    ...program.getOptionsDiagnostics(),
    ...checked.flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ]),
  ].map(
    ({ file, messageText }) =>
      `${file && relative('.', file.fileName)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
  );
}
