// Adds sorting and filtering to tables that are whole without it. A cell's rank is its place by value.
"use strict";

function makeSortable(table) {
  const body = table.tBodies[0], written = [...body.rows];
  const headings = [...table.tHead.lastElementChild.cells];
  headings.forEach((heading, column) => {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const order = { null: "ascending", ascending: "descending" }[heading.getAttribute("aria-sort")];
      headings.forEach(other => other.removeAttribute("aria-sort"));
      if (!order) return body.append(...written);
      heading.setAttribute("aria-sort", order);
      const sign = order === "ascending" ? 1 : -1, rank = row => row.cells[column].dataset.rank;
      // Unknown is neither small nor large, so it comes last both ways.
      const known = written.filter(rank), unknown = written.filter(row => !rank(row));
      body.append(...known.sort((one, other) => sign * (rank(one) - rank(other))), ...unknown);
    });
  });
  table.classList.add("sortable");
}

function makeFilterable(table) {
  const plain = text => text.toLowerCase().replaceAll("\u2212", "-");
  const rows = [...table.tBodies[0].rows];
  const texts = rows.map(row => plain([...row.cells].map(cell => cell.textContent).join(" ")));
  const bar = document.createElement("p");
  const input = document.createElement("input"), count = document.createElement("output");
  bar.className = "filter";
  input.type = "search";
  const isCut = "isCut" in table.parentElement.dataset;
  input.placeholder = input.ariaLabel = isCut ? `Filter these ${rows.length} rows` : "Filter rows";
  input.addEventListener("input", () => {
    const words = plain(input.value).split(/\s+/).filter(Boolean);
    rows.forEach((row, at) => { row.hidden = !words.every(word => texts[at].includes(word)); });
    count.value = words.length ? `${rows.filter(row => !row.hidden).length} of ${rows.length} rows` : "";
  });
  bar.append(input, count);
  table.parentElement.before(bar);
}

for (const table of document.querySelectorAll("table")) {
  const size = table.tBodies[0].rows.length;
  if (size > 1) makeSortable(table);
  if (size > 2) makeFilterable(table);
}
