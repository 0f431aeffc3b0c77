// The end of the page's address: a view, and perhaps a link's options, as in #explore?game=nim-21.

export function fragment() {
  const [view, ...options] = location.hash.slice(1).split("?");
  return { view, options: options.join("?") };
}

/**
 * @param {string} view
 * @param {"pushState" | "replaceState"} how
 */
export function setFragment(view, how) {
  const address = new URL(location.href);
  address.hash = view;
  history[how](history.state, "", address);
}
