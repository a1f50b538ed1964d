/** A page's two scripts are bundled apart, so what they share is kept on the window. */
export function oncePerPage<Thing>(name: string, make: () => Thing): Thing {
  const page = window as unknown as Record<string, Thing>;
  return page[`triboom${name}`] ??= make();
}
