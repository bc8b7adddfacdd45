// Stands for service.js in the static page, and hands its calls on to the module of that name which
// lies beside the page (js/site/service.js). That is loaded apart, so the page shows at once.

const beside = import("./service.js").catch(() => null);

/** @type {import("./service.js").ask} */
export async function ask(route, request, signal) {
  const error = "The solver's files cannot be loaded. Open this page from a web server.";
  return (await beside)?.ask(route, request, signal) ?? { error };
}

/** @type {import("./service.js").progressNow} */
export async function progressNow() {
  return (await beside)?.progressNow() ?? null;
}
