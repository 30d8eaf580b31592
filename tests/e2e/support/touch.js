/** Real touch input, which Playwright itself offers only as taps. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (...points) => send("touchStart", points),
    async move(from, to) {
      for (const part of [0.25, 0.5, 0.75, 1]) {
        await send("touchMove", [{ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }]);
      }
    },
    /** Lifts these fingers, or all of them. */
    up: (...points) => send("touchEnd", points),
    cancel: () => send("touchCancel", []),
  };
}
