import { context } from "esbuild";

/**
 * Serves the files of `directory` on the loopback interface.
 *
 * @param {string} directory
 * @param {number} [port] By default, the first free one from 8000.
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function serveDirectory(directory, port) {
  const server = await context({});
  const address = await server.serve({ servedir: directory, host: "127.0.0.1", port });
  return { url: `http://127.0.0.1:${address.port}/`, stop: () => server.dispose() };
}
