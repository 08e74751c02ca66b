"use strict";
const PAGE = 25;
const FILTERS = ["condition", "result", "stratum", "language", "size"];
const byId = (id) => document.getElementById(id);
const rows = byId("rows").textContent.split("\n").filter(Boolean).map((line) => JSON.parse(line));
const form = byId("filters");
let matching = [];

// Everything is added as text, since requests, replies and tool names are untrusted.
function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function addTranscript(parent, row) {
  add(parent, "p", `Expected in ${row.task}`, "context");
  add(parent, "pre", row.expected.join("\n"));
  row.turns.forEach((turn, index) => {
    const shown = turn.shown === null ? "the whole catalog" : turn.shown.join(", ") || "no catalog tool";
    add(parent, "p", `Turn ${index + 1}, showing ${shown}`, "context");
    if (turn.text) add(parent, "p", turn.text);
    for (const call of turn.calls) {
      add(parent, "pre", `${call.name} ${call.arguments}\n→ ${call.outcome}: ${call.result}`);
    }
  });
}

function showMore() {
  const list = byId("episodes");
  for (const row of matching.slice(list.children.length, list.children.length + PAGE)) {
    const details = add(list, "details");
    const summary = add(details, "summary");
    add(summary, "b", row.result.replaceAll("_", " "), row.result === "passed" ? "passed" : "failed");
    add(summary, "small", `${row.condition} at ${row.size}`);
    add(summary, "span", row.request);
    addTranscript(details, row);
  }
  byId("more").hidden = list.children.length >= matching.length;
}

function applyFilters() {
  const text = form.elements.text.value.toLowerCase();
  const chosen = FILTERS.map((name) => [name, form.elements[name].value]).filter(([, value]) => value);
  matching = rows.filter(
    (row) =>
      chosen.every(([name, value]) => String(row[name]) === value) &&
      `${row.task} ${row.request}`.toLowerCase().includes(text),
  );
  byId("count").textContent = `${matching.length} of ${rows.length} episodes`;
  byId("episodes").replaceChildren();
  showMore();
}

for (const name of FILTERS) {
  const select = Object.assign(add(form, "select"), { name, ariaLabel: name });
  select.add(new Option(`any ${name}`, ""));
  for (const value of [...new Set(rows.map((row) => String(row[name])))].sort()) select.add(new Option(value));
}
form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
byId("more").addEventListener("click", showMore);
applyFilters();
