// Usage: node browser.js PAGE[#FRAGMENT] light|dark EXPRESSION_FILE
// Drives Chromium over a pipe, offline, and prints the expression's value.
"use strict";

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const { pathToFileURL } = require("node:url");

const [page, scheme, expressionFile] = process.argv.slice(2);
const [file, fragment] = page.split("#");
const address = pathToFileURL(file).href;
const browser = spawn(
  "chromium",
  ["--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--disable-background-networking",
    "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND", "--window-size=1200,900",
    "--remote-debugging-pipe", `--user-data-dir=${fs.mkdtempSync("profile-")}`, "about:blank"],
  { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] },
);
const requests = /** @type {import("node:stream").Writable} */ (browser.stdio[3]);
const replies = /** @type {import("node:stream").Readable} */ (browser.stdio[4]);
const waiting = new Map();
/** @type {string[]} */
const complaints = [];
let lastId = 0;
/** @type {string | undefined} */
let sessionId;
let unread = "";

/** @param {string} method */
function send(method, params = {}) {
  requests.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
  return new Promise((resolve) => waiting.set(lastId, resolve));
}

/** @param {Record<string, any>} message */
function receive({ id, method, params, result, error }) {
  const isForeign = method === "Network.requestWillBeSent" && params.request.url !== address;
  const isTrouble = ["Log.entryAdded", "Runtime.exceptionThrown", "Page.javascriptDialogOpening"].includes(method);
  if (error || isForeign || isTrouble) complaints.push(JSON.stringify(error ?? params));
  if (method === "Page.javascriptDialogOpening") send("Page.handleJavaScriptDialog", { accept: false });
  waiting.get(id ?? method)?.(result);
}

replies.setEncoding("utf8").on("data", (chunk) => {
  const messages = (unread + chunk).split("\0");
  unread = messages.pop() ?? "";
  for (const message of messages) receive(JSON.parse(message));
});

async function main() {
  process.exitCode = 1;
  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  ({ sessionId } = await send("Target.attachToTarget", { targetId, flatten: true }));
  for (const domain of ["Page", "Runtime", "Log", "Network"]) await send(`${domain}.enable`);
  await send("Emulation.setEmulatedMedia", { features: [{ name: "prefers-color-scheme", value: scheme }] });
  const loaded = new Promise((resolve) => waiting.set("Page.loadEventFired", resolve));
  await send("Page.navigate", { url: fragment ? `${address}#${fragment}` : address });
  await loaded;
  const expression = fs.readFileSync(expressionFile, "utf8");
  const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true });
  if (exceptionDetails) complaints.push(JSON.stringify(exceptionDetails));
  process.stdout.write(String(result.value));
  process.stderr.write(complaints.join("\n"));
  process.exitCode = complaints.length > 0 ? 1 : 0;
  sessionId = undefined;
  send("Browser.close");
}

main();
