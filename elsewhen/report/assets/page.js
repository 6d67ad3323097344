// The view of the run itself, and the way between views.

function runView() {
  const { run } = data;
  const callers = ["models", "actors", "judges"].flatMap((key) => Object.entries(run[key])).filter(([, own]) => own.kind !== "reference");
  return [
    el("section", { class: "card" }, el("h2", null, "This run"),
      el("p", null, `Started ${run.started}, and took ${figure(run.duration_s)} s, with seed ${run.seed} and elsewhen ${run.code}.`),
      el("p", null, `${counted(run.calls, "call")}, of which ${run.replayed.toLocaleString("en")} were replayed from the cache. `,
        run.cost_usd == null ? "Their cost is not known, since a model has no price." : `All cost ${dollars(run.cost_usd)}, and the new ones ${dollars(run.new_cost_usd)}.`),
      el("p", { class: "soft" }, "run.json has the hashes of every input, prompt and scenario.")),
    el("div", { class: "grid" }, callers.map(([label, own]) => el("section", { class: "card" }, el("h2", null, label, el("small", null, ` ${own.name}`)),
      own.calls > 0 && el("p", null, `${counted(own.calls, "call")}, with ${own.input_tokens.toLocaleString("en")} tokens in and ${own.output_tokens.toLocaleString("en")} out. `,
        own.versions.length > 0 && `It reported the version ${list(own.versions)}.`),
      el("pre", null, JSON.stringify(own.sent?.length ? { sent: own.sent } : own.settings, null, 1)))))];
}

const views = new Map([
  ["overview", overview],
  ...data.suites.map((suite) => [suite.name, () => suiteView(suite)]),
  ["samples", samplesView],
  ["run", runView],
]);

function show() {
  const [wanted, query] = location.hash.slice(1).split("?");
  const name = [...views.keys()].find((own) => encodeURIComponent(own) === wanted) ?? "overview";
  const tabs = [...views.keys()].map((own) => el("a", { href: address(own), "aria-current": own === name && "page" }, own));
  document.body.replaceChildren(
    el("header", null, el("h1", null, data.title, el("small", null, ` ${data.run.started.slice(0, 10)}`)), el("nav", null, tabs)),
    el("main", null, views.get(name)(Object.fromEntries(new URLSearchParams(query)))));
  window.scrollTo(0, 0);
}

window.addEventListener("hashchange", show);
show();
