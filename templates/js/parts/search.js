// The search box: teams, players, pages and tables by any part of their name.

const SEARCH_RESULTS = 10;

function searchTargets() {
  const targets = [
    ...report.teams.map((team) => ({ label: team.name, note: team.code, link: () => teamHref(team.name) })),
    ...report.people.map((person) => ({
      label: person.name,
      note: person.teams.join(", ") || "Free agent",
      link: () => personHref(person),
    })),
    ...listedViews().map(([name, view]) => ({ label: view.title, note: "Page", link: () => href(name) })),
    ...[...report.tables.values()].map((table) => ({
      label: table.title,
      note: "Table",
      link: () => href("table", { name: table.name }),
    })),
  ];
  return targets.map((target) => ({ ...target, name: folded(target.label), text: folded(`${target.label} ${target.note}`) }));
}

function startSearch(input, list) {
  let targets;
  let found = [];
  let chosen = 0;

  function draw() {
    const open = input.value.trim() !== "";
    const option = (target, i) =>
      h(
        "li",
        { role: "option", id: `found-${i}`, "aria-selected": String(i === chosen), onclick: () => go(target) },
        h("span", target.label),
        h("small", target.note),
      );
    fill(list, found.length ? found.map(option) : h("li", { role: "option", "aria-disabled": "true" }, "Nothing of that name"));
    list.hidden = !open;
    input.setAttribute("aria-expanded", open);
    input.setAttribute("aria-activedescendant", open && found.length ? `found-${chosen}` : "");
  }

  function find() {
    targets ??= searchTargets();
    const matches = matcher(input.value);
    const all = input.value.trim() ? targets.filter((target) => matches(target.text)) : [];
    found = all.sort((a, b) => matches(b.name) - matches(a.name)).slice(0, SEARCH_RESULTS);
    chosen = 0;
    draw();
  }

  function go(target) {
    input.blur();
    location.hash = target.link();
  }

  input.addEventListener("input", find);
  input.addEventListener("blur", () => {
    input.value = "";
    find();
  });
  // Pressing a result must not blur the box before the click lands.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") input.blur();
    if (!found.length) return;
    if (event.key === "Enter") go(found[chosen]);
    if (step) {
      event.preventDefault();
      chosen = (chosen + step + found.length) % found.length;
      draw();
    }
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, select")) return;
    event.preventDefault();
    input.focus();
  });
}
