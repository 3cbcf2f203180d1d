/**
 * Runs in the page before the app. Once `sessionStorage.pseudo` is set, the page takes the pseudo-language, and
 * `sessionStorage.untranslated` gathers whatever is shown or spoken with a plain Latin letter, other than the `allowed` names.
 */
export function watchForUntranslated(allowed) {
  if (!sessionStorage.pseudo) return;
  Object.defineProperty(navigator, 'language', { value: 'en-XA' });
  const SPOKEN = ['aria-label', 'aria-valuetext', 'aria-description', 'placeholder', 'title', 'alt'];
  const found = new Set(JSON.parse(sessionStorage.untranslated ?? '[]'));
  const names = new RegExp(allowed, 'gu');

  function read(text) {
    if (!/[a-z]/i.test(text.replace(names, ''))) return;
    found.add(text.trim().slice(0, 200));
    sessionStorage.untranslated = JSON.stringify([...found]);
  }

  function look(node) {
    if (node.nodeType === Node.TEXT_NODE && !node.parentElement?.closest('script, style, noscript, title'))
      read(node.data);
    for (const name of SPOKEN) read(node.getAttribute?.(name) ?? '');
    for (const child of node.childNodes) look(child);
  }

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      for (const node of type === 'childList' ? addedNodes : [target]) look(node);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });

  const fillText = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    // An avatar's initials are a name's.
    if (text.length > 2) read(text);
    return fillText.call(this, text, ...rest);
  };
}
