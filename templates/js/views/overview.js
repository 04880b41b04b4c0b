// The overview: the story so far, always of the latest season.

const EXCERPT_ROWS = 10;
const EXCERPT_TILES = 4;

// unbroken keeps each record or score in a sentence, such as 12-5, on one line.
function unbroken(sentence) {
  return sentence.split(/(\d+-\d+)/).map((part, i) => (i % 2 ? h("span.count", part) : part));
}

function storyHero(team, kicker, [first = report.league, ...others]) {
  return h(
    "section.hero",
    { style: team && teamPaint(team) },
    team && badge(team),
    h("div", h("p.kicker", kicker), h("h2", unbroken(first))),
    others.length > 0 &&
      h(
        "ul.headlines",
        others.map((headline) => h("li", unbroken(headline))),
      ),
  );
}

function leagueHero() {
  const season = chosenSeason();
  const last = seasonRows("games").at(-1);
  const several = report.plannedSeasons > 1;
  if (report.finished && several)
    return storyHero(allRows("esteem_standings")[0]?.team, `After ${counted(season.number, "season")}`, report.headlines);
  const stage = season.finished ? "Season over" : last ? whenText(last) : "Before the first game";
  const leader = last?.stage === "regular" && seasonRows("standings")[0].team;
  return storyHero(season.champion || leader, several ? `Season ${season.number} · ${stage}` : stage, report.headlines);
}

function standingsExcerpt() {
  const rows = seasonRows("standings");
  const more = moreLink("Full standings", href("standings"));
  const title = report.seasons.length > 1 ? `Standings, season ${route.season}` : "Standings";
  if (!hasDivisions())
    return standingsCard(rows.slice(0, EXCERPT_ROWS), {
      title,
      about: "",
      keys: ["team", "w", "l", "t", "pct", "gb", "streak"],
      more,
    });
  const line = (row) => h("li", markedTeam(row), h("b", recordOf(row)), h("span", row.gb ? textOf(row, "gb") : "–"));
  const division = ([name, teams]) =>
    h(
      "div.tile",
      h("h4.spread", h("span.kicker", name), h("abbr", { title: "Games behind" }, "GB")),
      h("ol.ladder", teams.map(line)),
    );
  const divisions = [...groupBy(byDivision(rows), (row) => divisionOf(row.team))];
  return card(
    { title, action: more, wide: true },
    h("div.body", h("div.tiles.roomy", divisions.map(division))),
    h("footer", clinchKey(rows)),
  );
}

function oddsExcerpt() {
  const rows = allRows("odds").slice(0, EXCERPT_ROWS);
  const title = report.finished ? "Who was expected to win" : "Chance of the title";
  return (
    rows.length > 0 &&
    card({ title, about: oddsAbout(), action: moreLink("All the odds", href("odds")) }, meters(rows, "p_champion"))
  );
}

function esteemExcerpt() {
  const table = report.tables.get("esteem_standings");
  const rows = allRows("esteem_standings").slice(0, EXCERPT_ROWS);
  const shown = rows.filter((row) => row.esteem > 0 || report.plannedSeasons > 1);
  return (
    rows[0]?.esteem > 0 &&
    card(
      { title: table.title, about: table.about, action: moreLink("How it was earned", href("campaign")) },
      meters(shown, "esteem"),
    )
  );
}

// raceExcerpt is the race of the whole league, or where there are divisions, that of the best team's.
function raceExcerpt() {
  const race = seasonCharts("race").find((chart) => chart.group === divisionOf(seasonRows("standings")[0].team));
  return race && chartCard(race);
}

function overviewView() {
  route.season = report.seasons.at(-1).number;
  const latest = seasonRows("games").slice(-EXCERPT_TILES).reverse();
  const season = chosenSeason();
  const standings = hasStandings() ? standingsExcerpt() : bracketCard("playoffs", season.playoffs, season.rounds);
  const moved = !report.finished && chartCards("title_history")[0];
  // A chart can grow and a list cannot, so the lists beside the race must be at least as tall as it is.
  const oddsByRace = hasDivisions() || (!report.finished && report.teams.length <= FEW_LINES);
  return [
    leagueHero(),
    hasDivisions() && standings,
    columns(stack(!hasDivisions() && standings, oddsByRace && oddsExcerpt(), esteemExcerpt()), raceExcerpt()),
    columns(!oddsByRace && oddsExcerpt(), moved),
    awardsCard(),
    gamesCard("fixtures", allRows("fixtures").slice(0, 2 * EXCERPT_TILES), {
      about: hasRows("odds") ? "With each side's chance of winning." : "",
      more: moreLink("The schedule", href("games", { tab: "schedule" })),
    }),
    !report.finished &&
      gamesCard("games", latest, { title: "Latest results", about: "", more: moreLink("All the scores", href("games")) }),
    gamesCard("best_games", seasonRows("best_games").slice(0, EXCERPT_TILES), {
      about: "",
      more: moreLink("More", href("games", { tab: "best" })),
    }),
    leadersCard(
      ["Batting average", "Home runs", "Earned run average", "Strikeouts"],
      5,
      moreLink("All the leaders", href("players")),
    ),
  ];
}
