// Gets links and files out of the page, and files into it.

import type { Download, Share } from "../generated/shared/messages.ts";
import { element } from "../shared/page.ts";
import { notify } from "./notices.ts";

export function share({ link, text }: Share): void {
  const field = element<HTMLInputElement>("#link"),
    copy = element("#copy"),
    send = element("#send");
  const url = field.value = new URL(location.pathname + link, location.href).href;
  element("#share-text").textContent = text;
  field.onfocus = () => field.select();
  copy.onclick = () => {
    field.select();
    // Unlike the clipboard API, this works on plain http and in a portal's frame.
    const copied = document.execCommand("copy");
    (copied ? copy : field).focus();
    notify(copy.dataset[copied ? "done" : "failed"]!);
  };
  send.hidden = !("share" in navigator);
  send.onclick = () => navigator.share({ text, url }).catch(() => {}); // the player may cancel
  element<HTMLDialogElement>("#share").showModal();
  copy.focus(); // a portal's frame refuses `autofocus`
}

export function saveFile({ name, text }: Download): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function chooseFile(largest: number): Promise<string | false | null> {
  const input = element<HTMLInputElement>("#chooser");
  input.value = "";
  return new Promise((resolve) => {
    input.oncancel = () => resolve(null);
    input.onchange = () => {
      const file = input.files![0];
      resolve(file ? file.size <= largest && file.text().catch(() => "") : null);
    };
    input.click();
  });
}
