// Finds the way through Mission Sauvetage from what its screen shows.

const CELL = 10;
const [COLUMNS, ROWS] = [180, 120];
const WAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);

/** The signs of x and y in which to walk to the nearest victim, or else home. */
export function wayToGo(level) {
  // Walking beside walls costs more than keeping to the middle, since a slow frame overshoots.
  const cost = new Float64Array(COLUMNS * ROWS).fill(1);
  for (const [margin, price] of [
    [30, 4],
    [14, 1000],
  ]) {
    for (const [[left, top], [right, bottom]] of [...level.obstacles, ...level.cars]) {
      const span = (from, to, count) => [
        Math.max(0, Math.ceil((from - margin) / CELL)),
        Math.min(count - 1, Math.floor((to + margin) / CELL)),
      ];
      const [[x0, x1], [y0, y1]] = [span(left, right, COLUMNS), span(top, bottom, ROWS)];
      for (let y = y0; y <= y1; y++)
        cost.fill(price, y * COLUMNS + x0, y * COLUMNS + Math.max(x0, x1 + 1));
    }
  }

  const cell = ([x, y]) => Math.round(y / CELL) * COLUMNS + Math.round(x / CELL);
  const around = (at) =>
    WAYS.map(([x, y]) => [(at % COLUMNS) + x, Math.floor(at / COLUMNS) + y, x && y ? 3 : 2])
      .filter(([x, y]) => x > 0 && x < COLUMNS && y > 0 && y < ROWS)
      .map(([x, y, length]) => [y * COLUMNS + x, length]);
  const distance = new Float64Array(COLUMNS * ROWS).fill(Infinity);
  const goals = (level.victims.length ? level.victims : [level.home]).map(cell);
  goals.forEach((goal) => (distance[goal] = 0));
  const [start, buckets] = [cell(level.papa), [goals]];
  for (let far = 0; far < distance[start]; far++) {
    for (const at of buckets[far] ?? []) {
      if (distance[at] !== far) continue;
      for (const [next, length] of around(at)) {
        const total = far + length * cost[at];
        if (total < distance[next]) (buckets[(distance[next] = total)] ??= []).push(next);
      }
    }
  }

  let ahead = start;
  for (let step = 0; step < 4 && distance[ahead] > 0; step++) {
    const onward = ([next, length]) => distance[next] + length * cost[next];
    ahead = around(ahead).reduce((a, b) => (onward(b) < onward(a) ? b : a))[0];
  }
  const offset = [
    (ahead % COLUMNS) * CELL - level.papa[0],
    Math.floor(ahead / COLUMNS) * CELL - level.papa[1],
  ];
  return offset.map((part) => (Math.abs(part) > 14 ? Math.sign(part) : 0));
}
