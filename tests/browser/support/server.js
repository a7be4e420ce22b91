// A plain static host for the built site.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = resolve(CHECKOUT, process.env.QUEENWALK_DIST || "dist");

// Not the root, so that any absolute address in the site fails.
const SUB_PATH = "/course/queens/";

const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".ico": "image/x-icon",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

// The worst kind of sign-in portal, whose page the browser keeps in place of the file.
const PORTAL_HEADERS = { "Content-Type": "text/html", "Cache-Control": "max-age=3600" };

const gzipped = new Map();

async function respond(folders, { gzip, habit }, request, response) {
  // Parsing resolves `..`, and the path stays encoded, so it cannot leave the folder.
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const subPath = Object.keys(folders).find((path) => pathname.startsWith(path));
  const redirects = habit === "redirects x.html to x";
  if (redirects && pathname.endsWith(".html")) {
    return void response.writeHead(308, { Location: pathname.replace(/(index)?\.html$/, "") }).end();
  }
  const name = subPath && (pathname.slice(subPath.length) || (habit === "has no folder index" ? "" : "index.html"));
  const file = name && join(folders[subPath], redirects && !extname(name) ? `${name}.html` : name);
  const body = file && (await readFile(file).catch(() => null));
  if (body) {
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    if (gzip && !gzipped.has(file)) gzipped.set(file, gzipSync(body));
    if (gzip) response.setHeader("Content-Encoding", "gzip");
    response.writeHead(200, { "Content-Type": type }).end(gzip ? gzipped.get(file) : body);
  } else {
    response.writeHead(404).end();
  }
}

/**
 * Serves on a free loopback port, so that several checkouts can test at once.
 * `folders` maps sub-paths to folders, and `url` leads to the first.
 */
export async function serveSite(folders = { [SUB_PATH]: DIST }, { gzip = false } = {}) {
  if (!existsSync(join(DIST, "index.html"))) {
    throw new Error(`There is no site in ${DIST}: run scripts/build first.`);
  }
  let portal, habit;
  const server = createServer((request, response) => {
    if (portal?.test(request.url)) response.writeHead(200, PORTAL_HEADERS).end("<title>Sign in</title>");
    else respond(folders, { gzip, habit }, request, response);
  });
  server.listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${Object.keys(folders)[0]}`,
    /** Answers the addresses that match with a sign-in page, or none if there is no pattern. */
    putBehindPortal(pattern) {
      portal = pattern;
    },
    /** Behaves from now on as some public hosts do. */
    takeHabit(name) {
      habit = name;
    },
    async close() {
      if (!server.listening) return;
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
