/** Evaluates a label such as x·(X1·Z2 + X2·Z1)² in the field. */
export function evaluate(expression, field, lookUp) {
  const tokens = expression.match(/[A-Za-z]\d?|\S/g);
  const take = (token) => tokens[0] === token && tokens.shift();
  function factor() {
    const token = tokens.shift();
    let value = token === "(" ? sum() : /\d/.test(token[0]) ? BigInt(token) : lookUp(token);
    if (token === "(") tokens.shift();
    for (let squarings = take("²") ? 1 : take("⁴") ? 2 : 0; squarings > 0; squarings--) value = field.square(value);
    return value;
  }
  function product() {
    let value = factor();
    while (tokens[0] === "·" || tokens[0] === "/")
      value = tokens.shift() === "·" ? field.multiply(value, factor()) : field.divide(value, factor());
    return value;
  }
  function sum() {
    let value = product();
    while (take("+")) value ^= product();
    return value;
  }
  return sum();
}
