// The playoff bracket, the Copa and the All-Star series.

function seriesGameLink(number, place) {
  const game = findGame(route.season, number);
  if (!game || !isResult(game)) return null;
  const side = game.away === game.winner ? "away" : "home";
  return h("a.chip", { href: gameHref(game), title: `Game ${place + 1}`, style: teamPaint(game[side]) }, `${teamCode(game[side])} ${scoreText(game, side)}`);
}

function seriesTile(series) {
  const side = (team, i) => {
    const seed = series.seeds[i] > 0 && h("span.seed", { title: "Seed" }, String(series.seeds[i]));
    return h("div.spread.side", { class: series.winner && (series.winner === team ? "winner" : "loser") }, h("span.marked", seed, teamLink(team)), h("b", String(series.wins[i])));
  };
  return h(
    "div.tile.series",
    h("small.spread", h("span", capitalised(series.name)), h("span", series.bestOf > 1 ? `Best of ${series.bestOf}` : "One game")),
    series.teams.map(side),
    h("div.chips", series.games.map(seriesGameLink)),
  );
}

// bracketRounds orders each round so that a series stands beside the one that its winner went on to.
function bracketRounds(bracket, count) {
  const rounds = Array.from({ length: count }, (_, i) => bracket.filter((series) => series.round === i + 1));
  for (let i = count - 2; i >= 0; i--) {
    const onward = rounds[i + 1].flatMap((series) => series.teams);
    if (rounds[i].every((series) => onward.includes(series.winner))) rounds[i].sort((a, b) => onward.indexOf(a.winner) - onward.indexOf(b.winner));
  }
  return rounds;
}

function bracketCard(name, bracket, count, winner) {
  if (!bracket.length) return null;
  const table = report.tables.get(name);
  const round = (list, i) => h("div.round", count > 1 && h("h4.kicker", `Round ${i + 1}`), h("div", list.length ? list.map(seriesTile) : h("div.tile.undecided", "To be decided")));
  const crown = winner && h("div.crown", { style: teamPaint(winner) }, badge(winner), h("div", h("p.kicker", name === "copa" ? "Winners" : "Champions"), h("b", winner)));
  const heading = name === "copa" ? { title: table.title, about: table.about } : { title: "The bracket" };
  const rounds = h("div.bracket", { class: count > 4 && "stacked" }, bracketRounds(bracket, count).map(round));
  return card({ ...heading, action: csvButton(table, table.title, seasonRows(name)) }, h("div.body", crown, rounds));
}

function allStarCard({ allStars }) {
  if (!allStars) return null;
  const side = ({ name, clubs, wins }) => h("div.tile", h("div.spread.side.winner", h("span", name), h("b", String(wins))), h("div.clubs", clubs.map((club) => teamLink(club))));
  const games = seasonRows("games", { stage: "all-star" });
  return card({ title: "All-Star series", about: "Three games at mid-season, at a neutral site." }, h("div.body.stack", h("div.tiles.roomy", allStars.map(side)), games.length > 0 && gameTiles(games)));
}

function playoffsView() {
  const season = chosenSeason();
  const undrawn = season.rounds > 0 && !season.finished && [h("p.empty", "The bracket is drawn when the regular season is over."), report.oddsSeason === season.number && roundsGrid()];
  const copaFinal = season.copa[3];
  const cards = [
    bracketCard("playoffs", season.playoffs, season.rounds, season.champion) ?? undrawn,
    season.playoffs.length === 1 && gamesCard("games", seasonRows("games", { stage: "playoff" }), { title: "The games", about: "" }),
    bracketCard("copa", season.copa, 2, copaFinal?.winner),
    allStarCard(season),
    seasonTable("playoff_batting", { ...bestFirst("raa"), page: 15 }),
    seasonTable("playoff_pitching", { ...bestFirst("raa"), page: 15 }),
  ];
  return [pageHead("Playoffs", seasonPicker()), orEmpty(cards, "This season has no playoff games on record.")];
}
