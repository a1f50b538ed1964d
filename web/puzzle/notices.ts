// Passing messages. They lie over words, never over a control: the tip's, or an open dialog's.

import { element, stamp } from "../shared/page.ts";
import { frontDialog, speak } from "./hud.ts";

const NOTICE_MS = 5000;
const CONTROLS = ".button:not(#chapters *), input"; // measuring the stops would lay out every chapter

function overlap(one: DOMRect, other: DOMRect): boolean {
  return one.left < other.right && other.left < one.right &&
    one.top < other.bottom && other.top < one.bottom;
}

function place(): void {
  const notices = element("#notices"), dialog = frontDialog();
  if (dialog) notices.querySelector(".advice")?.remove();
  if (!notices.firstChild) return;
  const words = dialog?.querySelector(".words") ?? element("#tip p");
  const { left, top, bottom, width, height } = words.getBoundingClientRect();
  notices.style.cssText = `left:${left}px;top:${top}px;width:${width}px;min-height:${height}px`;
  // Showing it again puts it above any dialog opened since.
  notices.togglePopover?.(false);
  notices.togglePopover?.(true);
  const box = notices.getBoundingClientRect();
  const controls = [...(dialog ?? element("#play")).querySelectorAll(CONTROLS)];
  if (controls.some((control) => overlap(control.getBoundingClientRect(), box))) {
    notices.style.top = `${Math.max(0, bottom - box.height)}px`;
  }
}

/** Any notice takes the place of advice, even one with no text. */
export function notify(text: string, isAdvice = false): void {
  const notices = element("#notices"), notice = stamp("#notice-template");
  for (const earlier of [...notices.children]) {
    if (earlier.textContent === text || earlier.matches(".advice")) earlier.remove();
  }
  if (!text) return;
  notice.textContent = text;
  notice.classList.toggle("advice", isAdvice);
  notices.append(notice);

  const shown = new AbortController(), { signal } = shown;
  const follow = () => requestAnimationFrame(place);
  // Its first call comes once the page is laid out, when measuring costs nothing.
  const sizes = new ResizeObserver(place);
  sizes.observe(element("#tip p"));
  addEventListener("resize", follow, { signal });
  addEventListener("close", follow, { capture: true, signal });
  addEventListener("focusin", () => frontDialog() && follow(), { signal }); // as a dialog opens
  addEventListener("animationend", ({ target }) => target === frontDialog() && place(), { signal });
  setTimeout(() => {
    notice.remove();
    sizes.disconnect();
    shown.abort();
  }, NOTICE_MS);
  speak(text, "#notice-speech");
}
