// The list of teams, and each team's page.

// teamStatus is where a team stands, or once the season is over, how far it went.
function teamStatus({ team, clinch }) {
  const season = chosenSeason();
  if (!season.finished) return clinch;
  if (team === season.champion) return "champions";
  const lost = seasonRows("playoffs").findLast((series) => series.high === team || series.low === team);
  return lost && `lost to ${teamCode(lost.winner)} in the playoffs`;
}

function teamsView() {
  const tile = (row) =>
    h(
      "a.tile.club",
      { href: teamHref(row.team) },
      badge(row.team),
      h("div", h("b", row.team), h("small", joined([recordOf(row), teamStatus(row)], " · "))),
    );
  const division = ([name, rows]) => [name && h("h3.kicker", name), h("div.tiles", rows.map(tile))];
  return [
    pageHead("Teams", seasonPicker()),
    [...groupBy(byDivision(seasonRows("standings")), (row) => divisionOf(row.team))].map(division),
  ];
}

function teamHero(team) {
  const [standing] = seasonRows("standings", { team });
  const [odds] = !report.finished && report.oddsSeason === route.season ? allRows("odds", { team }) : [];
  const [esteem] = allRows("esteem_standings", { team });
  const titles = report.seasons.filter((season) => season.champion === team).map((season) => season.number);
  const honours =
    titles.length > 0 && tag(report.seasons.length > 1 ? `Champions in season ${titles.join(", ")}` : "Champions", "good");
  return h(
    "section.hero",
    { style: teamPaint(team) },
    badge(team),
    h(
      "div",
      h("p.kicker", divisionOf(team)),
      h("h2", team),
      h("p.about", honours, standing.clinch && !chosenSeason().finished && tag(standing.clinch)),
    ),
    h("div.controls", seasonPicker()),
    figures(
      ["Record", recordOf(standing)],
      ["Place", `${standing.rank} of ${report.teams.length}`],
      ["Home", recordOf({ w: standing.home_w, l: standing.home_l })],
      ["Away", recordOf({ w: standing.away_w, l: standing.away_l })],
      ["Run difference", textOf(standing, "run_difference")],
      ["Streak", standing.streak],
      ["Elo", textOf(standing, "elo")],
      esteem?.esteem > 0 && ["Esteem", textOf(esteem, "esteem")],
      odds && ["Playoff chance", textOf(odds, "p_playoffs")],
      odds && ["Title chance", textOf(odds, "p_champion")],
    ),
  );
}

function teamLog(team, games) {
  const rows = games.map((game) => logRow(game, game.home === team ? "home" : "away"));
  const columns = [
    ...LOG_COLUMNS,
    ...report.tables.get("games").columns.filter((column) => ["innings", "source", "status"].includes(column.key)),
  ];
  return tableCard({ name: "results", title: "Results", columns }, rows, { ...logOptions(false), page: rows.length });
}

function teamSummary(team, games) {
  const own = (name) =>
    seasonCharts(name)
      .filter((chart) => seriesNames(chart).includes(team))
      .map((chart) => chartCard(chart, [team]));
  const opponents = seasonRows("head_to_head", { team });
  const next = seasonRows("fixtures").filter(involves(team)).slice(0, 1);
  const seasons = allRows("standings", { team });
  const bySeason =
    seasons.length > 1 &&
    standingsCard(seasons, {
      title: "Season by season",
      about: "",
      keys: ["season", "rank", "w", "l", "t", "pct", "gb", "elo"],
      note: "",
      page: seasons.length,
    });
  const matchups = tableCard(report.tables.get("head_to_head"), opponents, {
    about: "",
    name: "opponent",
    hide: ["team", ...withoutTies(opponents)],
  });
  const charts = [own("race"), report.oddsSeason === route.season && own("odds_wins")];
  return [
    gamesCard("games", [...games, ...next].slice(-EXCERPT_TILES), {
      title: present(games.length > 0 && "Latest results", next.length > 0 && "Next game").join(" · "),
      about: "",
      more: games.length > 0 && moreLink("All results", hrefHere({ tab: "results" })),
    }),
    bySeason ? columns(stack(charts), stack(bySeason, matchups)) : [columns(charts), matchups],
    wholeTable("esteem", { hide: ["team"], about: "" }, { team }),
  ];
}

function roster(team) {
  const tile = (person) =>
    h("a.tile", { href: personHref(person) }, h("span.spread", h("span", person.name), h("small", person.positions.join("/"))));
  return h("div.tiles", report.people.filter((person) => person.teams.includes(team)).map(tile));
}

function teamView({ name: team }) {
  if (!report.teamsByName.has(team)) return null;
  const games = seasonRows("games").filter(involves(team));
  const coming = seasonRows("schedule").filter(involves(team));
  const players = (name, sortKey) => {
    const [total] = seasonRows(`team_${name}`, { team });
    const options = { ...bestFirst(sortKey), about: "", hide: ["team"], total: total && { ...total, player: "Team" } };
    return seasonRows(name, { team }).length > 0 && [name, capitalised(name), () => seasonTable(name, options, { team })];
  };
  return [
    teamHero(team),
    tabbed(
      ["summary", "Summary", () => teamSummary(team, games)],
      games.length > 0 && ["results", "Results", () => teamLog(team, games)],
      coming.length > 0 && [
        "schedule",
        "Schedule",
        () => tableCard(report.tables.get("schedule"), coming, { about: "", name: "game" }),
      ],
      players("batting", "pa"),
      players("pitching", "outs"),
      players("fielding", "g"),
      players("absences", "day"),
      report.people.length > 0 && ["roster", "Roster", () => roster(team)],
    ),
  ];
}
