// Standings and odds tables, which several views show.

const CLINCH_MARKS = {
  "clinched division": "y",
  "clinched first place": "y",
  "clinched playoffs": "x",
  eliminated: "e",
};

function divisionOf(name) {
  return report.teamsByName.get(name)?.division ?? "";
}

// hasStandings is false for a league that is only its playoffs.
function hasStandings() {
  return report.seasons.length > 1 || ["games", "schedule"].some((name) => allRows(name, { stage: "regular" }).length > 0);
}

function hasDivisions() {
  return new Set(report.teams.map((team) => team.division)).size > 1;
}

// byDivision keeps the rows' order within each division, and lists divisions as the workbook does.
function byDivision(rows) {
  const groups = groupBy(rows, (row) => divisionOf(row.team));
  return [...new Set(report.teams.map((team) => team.division))].flatMap((division) => groups.get(division) ?? []);
}

function recordOf({ w, l, t }) {
  return t ? `${w}–${l}–${t}` : `${w}–${l}`;
}

function markedTeam(row) {
  const mark = CLINCH_MARKS[row.clinch];
  return h("span.marked", teamLink(row.team), mark && h("abbr", { title: capitalised(row.clinch) }, mark));
}

function clinchKey(rows) {
  const marks = [...new Set(rows.map((row) => row.clinch))].filter((clinch) => clinch in CLINCH_MARKS);
  return marks.map((clinch) => `${CLINCH_MARKS[clinch]}: ${clinch}`).join(" · ");
}

function withoutTies(rows) {
  return rows.some((row) => row.t) ? [] : ["t"];
}

function standingsCard(rows, { hide = [], ...options }) {
  return tableCard(report.tables.get("standings"), rows, {
    hide: ["conference", "division", "clinch", ...withoutTies(rows), ...hide],
    draw: { team: markedTeam },
    strong: ["w", "l"],
    note: clinchKey(rows),
    page: report.teams.length,
    ...options,
  });
}

// oddsAbout says where the trials began, without which the odds of a finished season would puzzle.
function oddsAbout() {
  const season = report.plannedSeasons > 1 ? `season ${report.oddsSeason}` : "the season";
  const trials = counted(report.trials, "trial");
  return report.finished
    ? `The chances for ${season} before these games were simulated, from ${trials}.`
    : `From ${trials} of the rest of ${season}.`;
}
