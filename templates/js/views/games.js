// The season's games: scores by day, each set's dice, the schedule, and what was remarkable.

const TILES_A_PAGE = 32;

// pagesOf cuts rows into pages of whole days, the Copa's apart from the season's. The last page is the fullest.
function pagesOf(rows) {
  const isCopa = (row) => row.stage === "copa";
  const pages = [];
  for (const day of [...groupBy(rows, (row) => `${isCopa(row)} ${row.day}`).values()].reverse()) {
    const page = pages[0];
    if (page && page.length + day.length <= TILES_A_PAGE && isCopa(page[0]) === isCopa(day[0])) page.unshift(...day);
    else pages.unshift(day);
  }
  return pages;
}

function pageTitle(page) {
  const [first, last] = [page[0], page.at(-1)];
  if (first.stage === "copa") return STAGE_NAMES.copa;
  if (first.date && last.date) return DATES.formatRange(new Date(first.date), new Date(last.date));
  return first.day === last.day ? `Day ${first.day}` : `Days ${first.day}–${last.day}`;
}

// pagedTiles shows a page of days at a time: the one that the address names, or else the latest. Its last day comes first.
function pagedTiles(name, rows, tile) {
  const pages = pagesOf(rows);
  if (!pages.length) return null;
  const at = pages[route.params.page - 1] ? route.params.page - 1 : pages.length - 1;
  const step = (by, text) => pages[at + by] && h("a.button", { id: `step${by}`, href: hrefHere({ page: at + by + 1 }) }, text);
  const days = picker(
    "Days",
    "page",
    pages.map((page, i) => [i + 1, pageTitle(page)]),
    at + 1,
  );
  const table = report.tables.get(name);
  return [
    h("div.controls", step(-1, "← Earlier"), days, step(1, "Later →"), h("span.gap"), csvButton(table, table.title, rows)),
    h("div.tiles", ordered(pages[at], { key: "day", descending: true }).map(tile)),
  ];
}

function gamesView({ team }) {
  const of = (name) => seasonRows(name).filter(involves(team));
  const listing = (name, options) => tableCard(report.tables.get(name), of(name), { name: "game", ...options });
  const notes = (name) => listing(name, { short: ["team"], hide: ["stage"] });
  const offer = (key, title, name, draw) =>
    seasonRows(name).length > 0 && [key, title, () => orEmpty(draw(), "None for this team.")];
  const content = tabbed(
    offer("scores", "Scores", "games", () => pagedTiles("games", of("games"), gameTile)),
    offer("sets", "Sets and dice", "sets", () => pagedTiles("sets", of("sets"), setTile)),
    offer("schedule", "Schedule", "schedule", () => [
      gamesCard("fixtures", of("fixtures")),
      listing("waiting"),
      listing("schedule"),
    ]),
    offer("best", "Best games", "best_games", () => gamesCard("best_games", of("best_games"))),
    offer("feats", "Feats", "feats", () => notes("feats")),
    offer("rare", "Rare plays", "rare_plays", () => [notes("rare_plays"), notes("bonus_picks")]),
    offer("notes", "Notes", "notes", () => notes("notes")),
    offer("list", "As a table", "games", () => listing("games", { short: ["winner"], hide: isPhone() ? ["stage"] : [] })),
  );
  return [pageHead("Games", teamPicker(team), seasonPicker()), orEmpty(content, "This season has no games on record.")];
}
