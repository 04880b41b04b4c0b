// Leaders, awards and every player's totals.

function clubOrTotal(row) {
  return row.team ? teamLink(row.team, { short: true, season: row.season }) : tag("total");
}

// bestFirst are the options of a table of players, sorted by one column.
function bestFirst(key) {
  return { sort: { key, descending: true }, strong: ["avg", "era"], draw: { team: clubOrTotal } };
}

function leadersCard(categories, count, more) {
  const rows = seasonRows("leaders");
  const lists = [...groupBy(rows, (row) => row.category)].filter(([category]) => !categories || categories.includes(category));
  if (!lists.length) return null;
  const line = (row) =>
    h("li", h("span.seed", textOf(row, "rank")), personLink(row[PERSON]), clubOrTotal(row), h("b", textOf(row, "value")));
  const list = ([category, leaders]) =>
    h("div.tile", h("h4.kicker", category), h("ol.leaders", leaders.slice(0, count).map(line)));
  const table = report.tables.get("leaders");
  return card(
    { title: table.title, about: !more && table.about, action: more ?? csvButton(table, table.title, rows) },
    h("div.body", h("div.tiles", lists.map(list))),
  );
}

function awardsCard() {
  const rows = seasonRows("awards");
  if (!rows.length) return null;
  const award = (row) =>
    h(
      "div.tile.club",
      badge(row.team),
      h(
        "div",
        h("p.kicker", row.award),
        h("b.big", personLink(row[PERSON])),
        h("span", row.line),
        h("small", `${textOf(row, "raa")} runs above average`),
      ),
    );
  const formulas = h(
    "details",
    h("summary", "How runs above average are worked out"),
    h(
      "dl.glossary",
      rows.map((row) => h("div", h("dt", row.award), h("dd", row.formula))),
    ),
  );
  const table = report.tables.get("awards");
  return card(
    { title: table.title, about: table.about },
    h("div.body", h("div.tiles.roomy", rows.map(award))),
    h("footer", formulas),
  );
}

function playersView({ team }) {
  const listing = ([name, options]) => seasonTable(name, options, team ? { team } : {});
  const offer = (key, title, ...listings) =>
    listings.some(([name]) => seasonRows(name).length) && [
      key,
      title,
      () => orEmpty(listings.map(listing), "None for this team."),
    ];
  const content = tabbed(
    !team && seasonRows("leaders").length > 0 && ["leaders", "Leaders", () => [awardsCard(), leadersCard()]],
    offer("batting", "Batting", ["batting", bestFirst("raa")]),
    offer("pitching", "Pitching", ["pitching", bestFirst("raa")]),
    offer("fielding", "Fielding", ["fielding", bestFirst("g")]),
    offer(
      "teams",
      "Team totals",
      ["team_batting", { sort: { key: "r", descending: true } }],
      ["team_pitching", { sort: { key: "era" } }],
    ),
    offer("playoffs", "Playoffs", ["playoff_batting", bestFirst("raa")], ["playoff_pitching", bestFirst("raa")]),
    offer("real", "Against the real season", ["real_batting", bestFirst("pa")], ["real_pitching", bestFirst("outs")]),
    offer("usage", "Usage", ["usage", bestFirst("pa")]),
    offer("absences", "Absences", ["absences", { short: ["team"] }]),
    offer("projected", "Projections", ["projected_batting", bestFirst("pa")], ["projected_pitching", bestFirst("outs")]),
  );
  return [pageHead("Players", teamPicker(team), seasonPicker()), orEmpty(content, "No player has a line yet.")];
}
