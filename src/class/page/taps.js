// A child's double tap is one tap. Otherwise it would unpick a square, or press whatever has taken a button's place.

/** Two taps that are further apart than this are meant for two things. */
const SAME_PLACE_PX = 24;

/**
 * @param {number} milliseconds how soon a second tap counts as the first
 * @returns {(event: MouseEvent) => boolean} says whether a click is such a second tap
 */
export function doubleTaps(milliseconds) {
  let last = { time: -Infinity, x: 0, y: 0 };
  return ({ timeStamp, clientX, clientY, detail }) => {
    const isFromKeyboard = detail === 0;
    const isNear = Math.hypot(clientX - last.x, clientY - last.y) < SAME_PLACE_PX;
    if (!isFromKeyboard && isNear && timeStamp - last.time < milliseconds) return true;
    last = { time: timeStamp, x: clientX, y: clientY };
    return false;
  };
}
