// What Lua's C library asks of a system. No script can reach these calls, and there are no files behind them.

/** WASI's number for "there is no such file". */
const BAD_FILE = 8;

export default new Proxy({}, { get: (_, name) => () => (/^(fd|path)_/.test(String(name)) ? BAD_FILE : 0) });
