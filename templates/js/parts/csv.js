// Saves a table as CSV, with the keys and unrounded numbers of the program's own CSV files.

function csvField(value) {
  if (value === null || value === undefined) return "";
  if (typeof value === "number") return String(value);
  // A spreadsheet would run text that starts like a formula.
  const text = /^[ \n]*[=+\-@\t\r]/.test(value) ? `'${value}` : value;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function csvText(columns, rows) {
  const header = columns.map((column) => column.csvKey ?? column.key);
  const lines = [header, ...rows.map((row) => columns.map((column) => row[column.key]))];
  return lines.map((fields) => fields.map(csvField).join(",") + "\r\n").join("");
}

function downloadCSV(name, columns, rows) {
  // The byte order mark tells Excel that the file is UTF-8.
  const file = new Blob(["\ufeff", csvText(columns, rows)], { type: "text/csv" });
  const link = h("a", { href: URL.createObjectURL(file), download: `${name}.csv` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
