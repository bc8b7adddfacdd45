// Stands for service.js in the static page, and hands its calls on to the module of that name which
// lies beside the page (js/site/service.js). That is loaded apart, so the page shows at once.

/** @type {typeof import("./service.js") | null | undefined} `undefined` while it loads. */
let loaded;
const beside = import("./service.js").catch(() => null).then((module) => (loaded = module));

/** @type {import("./service.js").ask} */
export async function ask(route, request, signal) {
  // A browser does not try a module again until the page is reloaded.
  const error =
    location.protocol === "file:"
      ? "The solver cannot be loaded from a file. Open this page from a web server."
      : "The solver could not be downloaded. Check your connection, and reload the page: your work is kept.";
  return (await beside)?.ask(route, request, signal) ?? { error };
}

/** @type {import("./service.js").progressNow} */
export async function progressNow() {
  if (loaded) return loaded.progressNow();
  return { activity: "Downloading the solver… If this goes on, reload the page.", fraction: null };
}
