// Grids: shaded tables with a row for each team.

// A league with more teams than this gets lists in place of team-by-team grids.
const GRID_TEAMS = 64;
const TEAM_COLUMN = { key: "team", heading: "Team", format: "team" };

// pivot lays a table's rows out as a grid, with a row for each team and a column for each value of `across`.
function pivot(name, rows, { across, heading = (row) => textOf(row, across), value }) {
  const table = report.tables.get(name);
  if (!rows.length) return null;
  const cellColumn = table.columns.find((column) => column.key === value);
  const gridColumn = ([at, [row]]) => ({
    ...cellColumn,
    key: `at${at}`,
    csvKey: heading(row),
    heading: heading(row),
    meaning: "",
  });
  const gridRow = ([team, cells]) => ({
    team,
    ...Object.fromEntries(cells.map((cell) => [`at${cell[across]}`, cell[value]])),
    [TEXT]: Object.fromEntries(cells.map((cell) => [`at${cell[across]}`, textOf(cell, value)])),
  });
  return {
    ...table,
    columns: [TEAM_COLUMN, ...[...groupBy(rows, (row) => row[across])].map(gridColumn)],
    rows: [...groupBy(rows, (row) => row.team)].map(gridRow),
  };
}

// gridCard shows a grid. With `relative`, its largest value has the deepest shade.
function gridCard(grid, { relative, ...options } = {}) {
  if (!grid) return null;
  const [name, ...cells] = grid.columns;
  const most = Math.max(...grid.rows.map((row) => Math.max(...cells.map(({ key }) => row[key] ?? 0))));
  const shade = (column, row) =>
    relative && column !== name && most > 0 ? Math.sqrt(Math.max(row[column.key] ?? 0, 0) / most) : null;
  const short = cells.length > 12 || (isPhone() && cells.length > 2);
  const shown = tableCard(grid, grid.rows, {
    page: grid.rows.length,
    name: name.key,
    short: short ? [name.key] : [],
    shade,
    ...options,
  });
  shown.classList.add("heatmap");
  shown.classList.toggle("wide", cells.length > 7);
  shown.classList.toggle("dense", cells.length > 20);
  return shown;
}
