/**
 * A language, and perhaps a script, a region and so on: `ja`, `pt-BR`, `zh-Hant-TW`, `x-pirate`. Android and POSIX
 * write `_` for `-`. It has no flag, because the JSON Schema of a deck copies it.
 */
export const LANGUAGE_TAG: RegExp =
  /^([A-Za-z]{2,3}|[IXix][-_][A-Za-z0-9]{1,8})([-_][A-Za-z0-9]{1,8}){0,32}$/;
