// For `triboom levels play`: reloads when the level's file is saved, or says what is wrong with it.

import { notify } from "../puzzle/notices.ts";

const { release } = document.documentElement.dataset;
let lastProblem: string | null = null;

setInterval(async () => {
  const news = await fetch("news.json").then((response) => response.json()).catch(() => null);
  if (!news) return;
  if (news.release !== release) location.reload();
  else if (news.problem && news.problem !== lastProblem) notify(news.problem);
  lastProblem = news.problem;
}, 400);
