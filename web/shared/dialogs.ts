// Buttons that open and close the page's dialogs.

import { element } from "./page.ts";

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const opener = target.closest<HTMLElement>("[data-opens]");
  if (opener) element<HTMLDialogElement>(opener.dataset.opens!).showModal();
  target.closest("[data-closes]")?.closest("dialog")?.close();
});

document.body.classList.toggle("pointing", matchMedia("(pointer: coarse)").matches);
addEventListener("pointerdown", () => document.body.classList.toggle("pointing", true), true);
addEventListener("keydown", () => document.body.classList.remove("pointing"), true);
