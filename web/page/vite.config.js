import { VitePWA } from "vite-plugin-pwa";

/** A little more than the largest file, which is the opening book. */
const BOOK_KB = 12_000;

/** Fetches the engine beside the page's script, which would otherwise have to run first. */
const preloadEngine = {
  name: "preload-engine",
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => file.includes("engine.data"))
      .map((href) => ({ tag: "link", attrs: { rel: "modulepreload", href }, injectTo: "head" })),
};

export default {
  base: "./",
  logLevel: "warn",
  build: { outDir: "../site", emptyOutDir: true, chunkSizeWarningLimit: BOOK_KB },
  plugins: [
    preloadEngine,
    VitePWA({
      registerType: "autoUpdate",
      manifest: false,
      workbox: {
        globPatterns: ["**/*"],
        // Only a solver without a book loads this.
        globIgnores: ["**/network.data-*"],
        maximumFileSizeToCacheInBytes: BOOK_KB * 1000,
        // Every link is the one page with a query. Other paths on the host are not the page's.
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
      },
    }),
  ],
};
