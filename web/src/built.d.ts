/** What `build.js` supplies. */

/** `worker.ts` and all that it imports, as one script. */
declare const WORKER_SOURCE: string;

declare module "*.data.js" {
  const base64: string;
  export default base64;
}
