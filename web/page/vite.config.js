import { VitePWA } from "vite-plugin-pwa";

/** A little more than the largest file, which is the opening book. */
const BOOK_KB = 12_000;

export default {
  base: "./",
  logLevel: "warn",
  build: { outDir: "../site", emptyOutDir: true, chunkSizeWarningLimit: BOOK_KB },
  plugins: [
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
